package struct EventFilter: Sendable {
    package var start: DateWindow
    package var isSelectable: Bool?
    package var seriesID: ID?

    package init(start: DateWindow = DateWindow(), isSelectable: Bool? = nil, seriesID: ID? = nil) {
        self.start = start
        self.isSelectable = isSelectable
        self.seriesID = seriesID
    }
}

package struct EventFilter: Sendable {
    package var start: DateWindow
    package var isSelectable: Bool?

    package init(start: DateWindow = DateWindow(), isSelectable: Bool? = nil) {
        self.start = start
        self.isSelectable = isSelectable
    }
}

package struct EventFilter: Sendable {
    package enum SortKey: String, CaseIterable, Sendable { case startDate }

    package var start: DateWindow
    package var isSelectable: Bool?
    package var seriesID: ID?
    package var search: Search = Search()
    package var isLatestFirst: Bool = false
    /// The size of a party that must fit.
    package var seats: Int?
    /// Keeps to public events, and holds `seats` to their `maxPartySize`.
    package var isForGuests: Bool = false

    package init(start: DateWindow = DateWindow(), isSelectable: Bool? = nil, seriesID: ID? = nil) {
        self.start = start
        self.isSelectable = isSelectable
        self.seriesID = seriesID
    }

    /// Whether the first open event of the window is the next available one, with no search among the others.
    package var takesAnyOpenEvent: Bool { search.isEmpty && seats ?? 1 == 1 && !isForGuests }
}

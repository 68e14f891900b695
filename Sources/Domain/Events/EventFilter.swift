package struct EventFilter: Sendable {
    package var start: DateWindow
    package var isSelectable: Bool?
    package var seriesID: ID?
    /// It must have all of them, in any letter case.
    package var tags: [String] = []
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
    package var takesAnyOpenEvent: Bool { tags.isEmpty && seats ?? 1 == 1 && !isForGuests }
}

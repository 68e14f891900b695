package struct EventFilter: Sendable {
    package enum SortKey: String, CaseIterable, Sendable { case startDate }

    package var start: DateWindow
    /// Keeps to the events that have not ended by then. One with no end is over once it has started.
    package var endsAfter: Instant?
    package var isSelectable: Bool?
    package var seriesID: ID?
    /// Keeps to the events at which this guest has a booking or a cancellation.
    package var guestID: ID?
    package var search: Search = Search()
    package var isLatestFirst: Bool = false
    /// The size of a party that must fit.
    package var seats: Int?
    /// Keeps to public events, and holds `seats` to their `maxPartySize` and `isSelectable` to their policy.
    package var isForGuests: Bool = false

    package init(start: DateWindow = DateWindow(), isSelectable: Bool? = nil, seriesID: ID? = nil) {
        self.start = start
        self.isSelectable = isSelectable
        self.seriesID = seriesID
    }

    /// Whether an index gives the next available event at once, with no search among the others.
    package var takesAnyOpenEvent: Bool { search.isEmpty && seats ?? 1 == 1 }

    /// Whether an event that this filter has found could still be booked through it.
    package func stillOffers(_ event: Event, at now: Instant) -> Bool {
        let seats = seats ?? 1
        let suitsGuests =
            event.details.isPublic && seats <= event.details.maxPartySize
            && event.policy.obstacle(at: now) == nil
        return event.isSelectable(at: now) && start.contains(event.details.startDate)
            && seats <= event.seatsLeft && (suitsGuests || !isForGuests) && search.matches(event)
    }
}

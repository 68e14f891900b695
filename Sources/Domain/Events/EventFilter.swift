package struct EventFilter: Sendable {
    package enum SortKey: String, CaseIterable, Sendable { case startDate }

    package var start: DateWindow
    /// Keeps to the events that have not ended by then. One with no end is over once it has started.
    package var endsAfter: Instant?
    package var isSelectable: Bool?
    package var seriesID: ID?
    /// Keeps to the events at which this guest has a booking or a cancellation.
    package var guestID: ID?
    /// Matched in any letter case.
    package var host: String?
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
    package var takesAnyOpenEvent: Bool { search.isEmpty && host == nil && seats ?? 1 == 1 }

    /// Whether an event that this filter has found could still be booked through it.
    package func stillOffers(_ event: Event, at now: Instant) -> Bool {
        let seats = seats ?? 1
        let suitsGuests =
            event.details.isPublic && seats <= event.details.maxPartySize
            && event.unavailableReasonForGuests(at: now) == nil
        return event.isSelectable(at: now) && start.contains(event.details.startDate)
            && seats <= event.seatsLeft && (suitsGuests || !isForGuests) && search.matches(event)
            && (host == nil || host?.tagKey == event.details.host?.tagKey)
    }
}

/// What the coming events have to filter by, each sorted, and once whatever its letter case.
package struct EventFacets: Sendable {
    package let tags: [String]
    package let hosts: [String]
    package let locationNames: [String]

    package init(tags: [String], hosts: [String], locationNames: [String]) {
        func distinct(_ names: [String]) -> [String] {
            Dictionary(names.map { ($0.tagKey, $0) }, uniquingKeysWith: min).sorted { $0.key < $1.key }.map(
                \.value)
        }
        self.tags = distinct(tags)
        self.hosts = distinct(hosts)
        self.locationNames = distinct(locationNames)
    }
}

package struct Event: Resource {
    /// The part that an organiser fills in.
    package struct Details: Equatable, Sendable {
        package var title: String?
        package var startDate: Instant
        package var endDate: Instant?
        package var capacity: Int
        package var isBookable: Bool

        package init(
            title: String? = nil, startDate: Instant, endDate: Instant? = nil, capacity: Int,
            isBookable: Bool = true
        ) {
            self.title = title
            self.startDate = startDate
            self.endDate = endDate
            self.capacity = capacity
            self.isBookable = isBookable
        }
    }

    package static let kind: ResourceKind = .event

    package var metadata: Metadata
    package var details: Details
    package var participantCount: Int

    package init(metadata: Metadata, details: Details, participantCount: Int = 0) {
        self.metadata = metadata
        self.details = details
        self.participantCount = participantCount
    }

    package var seatsLeft: Int { details.capacity - participantCount }

    /// Whether the event is selectable until it starts: the part of the rule that a store can index.
    package var isOpen: Bool { details.isBookable && seatsLeft > 0 }

    package func isSelectable(at now: Instant) -> Bool { unavailableReason(at: now) == nil }

    /// Why nobody can book this event at `now`, or `nil` if they can.
    package func unavailableReason(at now: Instant) -> UnavailableReason? {
        guard details.isBookable else { return .notBookable }
        guard seatsLeft > 0 else { return .full }
        guard details.startDate > now else { return .started }
        return nil
    }

    package func revision(at now: Instant) -> String {
        unavailableReason(at: now) == .started ? metadata.revision + "-s" : metadata.revision
    }
}

package enum UnavailableReason: String, Sendable {
    case notBookable = "not_bookable"
    case full
    case started
}

package struct EventFilter: Sendable {
    package var start: DateWindow
    package var isSelectable: Bool?

    package init(start: DateWindow = DateWindow(), isSelectable: Bool? = nil) {
        self.start = start
        self.isSelectable = isSelectable
    }
}

package protocol EventRepository {
    func event(_ id: ID) throws -> Event?
    /// By start, then creation.
    func events(_ filter: EventFilter, at now: Instant, _ page: PageRequest) throws -> Page<Event>
    func firstSelectableEvent(in window: DateWindow, at now: Instant) throws -> Event?
    func save(_ event: Event) throws
    /// Deletes its participants too.
    func deleteEvent(_ id: ID) throws

    func participant(_ id: ID) throws -> Participant?
    /// Oldest first.
    func participants(of eventID: ID, _ page: PageRequest) throws -> Page<Participant>
    func hasParticipant(withEmailKey key: String, in eventID: ID) throws -> Bool
    func save(_ participant: Participant) throws
    func deleteParticipant(_ id: ID) throws
}

import Domain

package protocol EventReader: ResourceReader where Item == Event {
    /// By start, then creation.
    func list(_ filter: EventFilter, at now: Instant, _ page: PageRequest) throws -> Page<Event>
    func firstSelectable(in window: DateWindow, at now: Instant) throws -> Event?
    /// Those that start after `now`, earliest first.
    func upcoming(in seriesID: ID, at now: Instant) throws -> [Event]
    /// The days of a series' occurrences, in order.
    func days(in seriesID: ID, from day: Day) throws -> [Day]
}

package protocol EventRepository: EventReader, ResourceRepository {
    func save(_ events: [Event]) throws
    func delete(_ ids: [ID]) throws
}

package protocol ParticipantReader: ResourceReader where Item == Participant {
    /// Oldest first.
    func list(in eventID: ID, _ page: PageRequest) throws -> Page<Participant>
    func contains(emailKey: String, in eventID: ID) throws -> Bool
}

package protocol ParticipantRepository: ParticipantReader, ResourceRepository {
    func add(_ participants: [Participant]) throws
    /// Returns whether there may be more.
    func deleteSome(in eventID: ID, limit: Int) throws -> Bool
}

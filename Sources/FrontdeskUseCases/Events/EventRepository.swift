import Domain

package protocol EventReader: ResourceReader where Item == Event {
    /// By start, then creation.
    func list(_ filter: EventFilter, at now: Instant, _ page: PageRequest) throws -> Page<Event>
    func firstSelectable(_ filter: EventFilter, at now: Instant) throws -> Event?
    /// Those that start after `now`, earliest first.
    func upcoming(in seriesID: ID, at now: Instant) throws -> [Event]
    /// The days of a series' occurrences, in order.
    func days(in seriesID: ID, from day: Day) throws -> [Day]
    /// One that has participants on record. With no end, its start counts.
    func firstWithParticipants(endedBefore instant: Instant) throws -> Event?
}

package protocol EventRepository: EventReader, BatchRepository {}

/// None of these gives a participant its `waitlistPosition`.
package protocol ParticipantReader: ResourceReader where Item == Participant {
    /// Oldest first. With no event in the filter, those whose event does not exist are left out.
    func list(_ filter: ParticipantFilter, _ page: PageRequest) throws -> Page<Participant>
    func find(_ secret: BookingSecret) throws -> Participant?
    /// Up to 100.
    func count(emailKey: String, in eventID: ID) throws -> Int
    func countWithEmail(in eventID: ID) throws -> Int
    func waitlistPosition(of party: Participant) throws -> Int
}

package protocol ParticipantRepository: ParticipantReader, BatchRepository {
    /// Returns whether there may be more.
    func deleteSome(in eventID: ID, limit: Int) throws -> Bool
}

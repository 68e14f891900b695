import Domain
import FrontdeskStorage

/// Makes and deletes events that have more participants than one write should touch.
///
/// Participants are reached only through their event. So they are written in steps before it appears, and deleted
/// in steps after it has gone.
package struct LargeEvents: Sendable {
    /// It is long enough for any one step.
    private static let leaseDuration: Duration = .seconds(600)
    /// A few statements delete them all, so a step can take more than usual.
    private static let purgeSize: Int = 5 * Records.stepSize

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// One step of a purge job.
    package func purge(_ job: Job) async throws {
        try await context.run(job) { try Self.purgeSome(of: job.subjectID, in: $0) }
    }

    static func purgeSome(of eventID: ID, in records: Records) throws {
        let broadcastJobs = try records.stored.broadcasts.ids(about: eventID).compactMap {
            try records.stored.jobs.find(.broadcast, for: $0)
        }
        guard broadcastJobs.allSatisfy(\.hasGivenUp) else {
            // Those who are owed a notice get it first.
            return try records.schedule(.purge, for: eventID, at: records.now + .seconds(1))
        }
        let hasMore = try records.stored.deleteSomeParticipants(in: eventID, limit: purgeSize)
        try records.schedule(.purge, for: eventID, at: hasMore ? records.now : nil)
    }

    /// They are part of the event's creation, so the change log has no entries for them.
    static func add(_ people: ArraySlice<Participant.Details>, to event: Event, in records: Records) throws {
        let time = event.metadata.createdAt
        for details in people {
            let metadata = Metadata(id: records.newID(), createdAt: time, updatedAt: time, version: 1)
            var party = Participant(metadata: metadata, eventID: event.id, details: details, status: .booked)
            party.guestID = try records.guestID(for: details)
            try records.stored.insert(party)
        }
    }

    /// Meanwhile it holds the lease on the job that purges them, which therefore runs if this never ends.
    func create(
        _ details: Event.Details, _ people: [Participant.Details], notifying: Bool, _ conditions: Conditions
    ) async throws -> Event {
        let (event, isRepeat) = try await context.write(.background) { records in
            if let earlier = try conditions.earlierResult(in: records, find: records.stored.events.find) {
                return (earlier, true)
            }
            let event = Event(
                metadata: records.newMetadata(), details: details, seatCount: people.seatCount,
                zones: records.zones)
            try Self.holdPurge(of: event.id, in: records)
            return (event, false)
        }
        guard !isRepeat else { return event }

        for start in stride(from: 0, to: people.count, by: Records.stepSize) {
            try await context.write(.background) { records in
                try Self.requireHeldPurge(of: event.id, in: records)
                try Self.holdPurge(of: event.id, in: records)
                try Self.add(people[start...].prefix(Records.stepSize), to: event, in: records)
            }
        }
        return try await context.write(.background) { records in
            try Self.requireHeldPurge(of: event.id, in: records)
            let made = try conditions.once(in: records, find: records.stored.events.find) {
                try PlanWriter(records).publish(event, notifying: notifying)
            }
            // Another replica may have finished the same request first.
            if made.id == event.id {
                try records.stored.deleteJob(.purge, for: event.id)
            } else {
                try Self.purgeSome(of: event.id, in: records)
            }
            return made
        }
    }

    /// The lease has the event's own id, which no scheduler's has.
    private static func holdPurge(of id: ID, in records: Records) throws {
        let lease = Job.Lease(id: id, expiresAt: records.now + leaseDuration)
        try records.stored.save(Job(.purge, for: id, at: records.now, writtenAt: records.now, lease: lease))
    }

    private static func requireHeldPurge(of id: ID, in records: Records) throws {
        guard try records.stored.jobs.find(.purge, for: id)?.lease?.id == id else {
            throw StoreError(.overloaded, "an event's participants were not written in time")
        }
    }
}

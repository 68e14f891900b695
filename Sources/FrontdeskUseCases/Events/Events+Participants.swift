import Domain

// An event may have more participants than one write should touch. They are reached only through their
// event, so they are written in steps before it appears, and deleted in steps after it has gone.
extension Events {
    /// Long enough for any one step.
    private static let leaseDuration: Duration = .seconds(600)

    /// A few statements delete them all, so a step can take more than usual.
    private static let purgeSize: Int = 5 * WriteContext.stepSize

    /// One step of a purge job.
    package func purge(_ job: Job) async throws {
        try await context.write(.background) { write in
            guard try write.jobs.isHeld(job) else { return }
            try Self.purgeSome(of: job.subjectID, in: write)
        }
    }

    static func purgeSome(of eventID: ID, in write: WriteContext) throws {
        if try write.broadcasts.hasAny(about: eventID) {
            // Those who are owed a notice get it first.
            try write.jobs.save(Job(.purge, for: eventID, at: write.now + .seconds(1), writtenAt: write.now))
        } else if try write.participants.deleteSome(in: eventID, limit: purgeSize) {
            try write.jobs.save(Job(.purge, for: eventID, at: write.now, writtenAt: write.now))
        } else {
            try write.jobs.delete(.purge, for: eventID)
        }
    }

    static func add(_ people: ArraySlice<Participant.Details>, to event: Event, in write: WriteContext) throws
    {
        let time = event.metadata.createdAt
        let parties = people.map {
            Participant(
                metadata: Metadata(id: write.newID(), createdAt: time, updatedAt: time, version: 1),
                eventID: event.id, details: $0,
                status: .booked)
        }
        for party in parties { try write.participants.insert(party) }
    }

    /// Meanwhile it holds the lease on the job that purges them, which therefore runs if this never ends.
    func createInSteps(
        _ details: Event.Details, _ people: [Participant.Details], notifying: Bool, _ conditions: Conditions
    )
        async throws -> Event
    {
        let (event, isRepeat) = try await context.write(.background) { write in
            if let earlier = try write.repeated(conditions, find: write.events.find) {
                return (earlier, true)
            }
            let event = Self.newEvent(details, people, in: write)
            try Self.holdPurge(of: event.id, in: write)
            return (event, false)
        }
        guard !isRepeat else { return event }
        for start in stride(from: 0, to: people.count, by: WriteContext.stepSize) {
            try await context.write(.background) { write in
                try Self.requireHeldPurge(of: event.id, in: write)
                try Self.holdPurge(of: event.id, in: write)
                try Self.add(people[start...].prefix(WriteContext.stepSize), to: event, in: write)
            }
        }
        return try await context.write(.background) { write in
            try Self.requireHeldPurge(of: event.id, in: write)
            let made = try write.once(conditions, find: write.events.find) {
                try Self.publish(event, notifying: notifying, in: write)
            }
            // Another replica may have finished the same request first.
            if made.id == event.id {
                try write.jobs.delete(.purge, for: event.id)
            } else {
                try Self.purgeSome(of: event.id, in: write)
            }
            return made
        }
    }

    /// The lease has the event's own id, which no scheduler's has.
    private static func holdPurge(of id: ID, in write: WriteContext) throws {
        let lease = Job.Lease(id: id, expiresAt: write.now + leaseDuration)
        try write.jobs.save(Job(.purge, for: id, at: write.now, writtenAt: write.now, lease: lease))
    }

    private static func requireHeldPurge(of id: ID, in write: WriteContext) throws {
        guard try write.jobs.find(.purge, for: id)?.lease?.id == id else {
            throw StoreError(.overloaded, "an event's participants were not written in time")
        }
    }
}

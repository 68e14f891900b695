import Domain

/// What clients can do with events.
package struct Events: Sendable {
    let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func create(_ input: consuming EventInput, _ conditions: Conditions = Conditions()) async throws
        -> Event
    {
        let (details, participants) = try (consume input).validated(zones: context.zones)
        guard participants.count <= WriteContext.stepSize else {
            return try await createInSteps(details, participants, conditions)
        }
        return try await context.write { write in
            try write.once(conditions, find: write.events.find) {
                let event = Event(
                    metadata: write.newMetadata(), details: details, participantCount: participants.count)
                try Self.add(participants[...], to: event, in: write)
                return try write.create(event, in: write.events)
            }
        }
    }

    package func find(_ id: ID) async throws -> Event {
        try await context.lookUp { try $0.events.find(id) }.found()
    }

    /// The caller brings `now`, so that it can show the events as they were when they were picked.
    package func list(
        _ filter: EventFilter, at now: Instant, _ page: PageRequest, until limit: ReadLimit = .none
    ) async throws -> Page<Event> {
        try await context.store.read(until: limit) { try $0.events.list(filter, at: now, page) }
    }

    package func nextAvailable(in window: DateWindow, at now: Instant) async throws -> Event {
        guard let event = try await context.lookUp({ try $0.events.firstSelectable(in: window, at: now) })
        else { throw Refusal.noAvailableEvent }
        return event
    }

    package func patch(_ id: ID, _ input: EventInput, _ conditions: Conditions = Conditions()) async throws
        -> Event
    {
        try await context.write { write in
            var event = try write.checked(write.events.find(id), conditions)
            let old = event.details
            event.details = try input.validated(patching: old, zones: write.zones).details
            guard event.seatsLeft >= 0 else {
                throw Refusal.capacityBelowBookings(participantCount: event.participantCount, eventID: id)
            }
            try write.recordEdit(of: &event, from: old)
            return try write.update(event, in: write.events)
        }
    }

    package func delete(_ id: ID, force: Bool = false, _ conditions: Conditions = Conditions()) async throws {
        try await context.write { write in
            let event = try write.checked(write.events.find(id), conditions)
            guard force || event.participantCount == 0 else {
                throw Refusal.hasBookings(participantCount: event.participantCount)
            }
            try write.delete(event, from: write.events)
            if event.participantCount > 0 { try Self.purgeSome(of: id, in: write) }
            if let occurrence = event.occurrence { try write.exclude(occurrence) }
        }
    }
}

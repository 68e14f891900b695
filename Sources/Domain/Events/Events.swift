/// What clients can do with events.
package struct Events: Sendable {
    private let desk: Desk

    package init(desk: Desk) { self.desk = desk }

    package func create(_ input: EventInput, _ conditions: Conditions = Conditions()) async throws -> Event {
        let (details, participants) = try input.validated()
        return try await desk.write { edit in
            try edit.once(conditions, find: edit.stored.event) {
                let event = try edit.create(
                    Event(
                        metadata: edit.newMetadata(), details: details, participantCount: participants.count),
                    with: edit.stored.save)
                for details in participants {
                    try edit.stored.save(
                        Participant(metadata: edit.newMetadata(), eventID: event.id, details: details))
                }
                return event
            }
        }
    }

    package func find(_ id: ID) async throws -> Event {
        try await desk.lookUp { try $0.event(id) }.found()
    }

    /// The caller brings `now`, so that it can show the events as they were when they were picked.
    package func list(_ filter: EventFilter, at now: Instant, _ page: PageRequest) async throws -> Page<Event>
    {
        try await desk.store.read { try $0.events(filter, at: now, page) }
    }

    package func nextAvailable(in window: DateWindow, at now: Instant) async throws -> Event {
        guard let event = try await desk.lookUp({ try $0.firstSelectableEvent(in: window, at: now) })
        else { throw Refusal.noAvailableEvent }
        return event
    }

    package func patch(_ id: ID, _ input: EventInput, _ conditions: Conditions = Conditions()) async throws
        -> Event
    {
        try await desk.write { edit in
            var event = try edit.checked(edit.stored.event(id), conditions)
            event.details = try input.validated(patching: event.details).details
            guard event.seatsLeft >= 0 else {
                throw Refusal.capacityBelowBookings(participantCount: event.participantCount)
            }
            return try edit.update(event, with: edit.stored.save)
        }
    }

    package func delete(_ id: ID, force: Bool = false, _ conditions: Conditions = Conditions()) async throws {
        try await desk.write { edit in
            let event = try edit.checked(edit.stored.event(id), conditions)
            guard force || event.participantCount == 0 else {
                throw Refusal.hasBookings(participantCount: event.participantCount)
            }
            try edit.delete(event, with: edit.stored.deleteEvent)
        }
    }
}

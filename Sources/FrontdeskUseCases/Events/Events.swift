import Domain

/// What clients can do with events.
package struct Events: Sendable {
    let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func create(
        _ input: consuming EventInput, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws -> Event {
        let (details, participants) = try (consume input).validated(zones: context.zones)
        guard participants.count <= WriteContext.stepSize else {
            return try await createInSteps(details, participants, notifying: notifying, conditions)
        }
        return try await context.write { write in
            try write.once(conditions, find: write.events.find) {
                let event = Self.newEvent(details, participants, in: write)
                try Self.add(participants[...], to: event, in: write)
                return try Self.publish(event, notifying: notifying, in: write)
            }
        }
    }

    static func newEvent(_ details: Event.Details, _ people: [Participant.Details], in write: WriteContext)
        -> Event
    {
        Event(
            metadata: write.newMetadata(), details: details, seatCount: people.reduce(0) { $0 + $1.seats },
            zones: write.zones)
    }

    /// Makes a new event appear, once its participants are written.
    static func publish(_ event: Event, notifying: Bool, in write: WriteContext) throws -> Event {
        try write.create([event], in: write.events)
        try write.scheduleReminders(of: [event])
        if notifying { try write.broadcast(.bookingConfirmed, about: event) }
        return event
    }

    package func find(_ id: ID) async throws -> Event {
        try await context.lookUp { try $0.events.find(id) }.found()
    }

    /// The caller brings `now`, so that it can show the events as they were when they were picked.
    package func list(
        _ filter: EventFilter, at now: Instant, _ page: PageRequest, until limit: ReadLimit = .none
    ) async throws -> Page<Event> {
        try await context.store.read(in: filter.lane, until: limit) {
            try $0.events.list(filter, at: now, page)
        }
    }

    package func nextAvailable(
        _ filter: EventFilter, at now: Instant, until limit: @autoclosure () -> ReadLimit = .none
    ) async throws -> Event {
        let find: @Sendable (any ReadTransaction) throws -> Event? = {
            try $0.events.firstSelectable(filter, at: now)
        }
        // A search may read many rows, so it takes its turn among the lists.
        let event =
            try await filter.takesAnyOpenEvent
            ? context.lookUp(in: filter.isForGuests ? .guests : .lookups, find)
            : context.store.read(in: filter.lane, until: limit(), find)
        guard let event else { throw Refusal.noAvailableEvent }
        return event
    }

    package func patch(
        _ id: ID, _ input: EventInput, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws -> Event {
        try await context.write { write in
            let event = try write.checked(write.events.find(id), conditions)
            let details = try event.details(after: input, zones: write.zones)
            let edit = try EventEdit(
                event, to: details, occurrence: write.occurrence(of: event, editedTo: details))
            return try write.apply([edit], notifying: notifying).first.found()
        }
    }

    /// It is final. Asking again changes nothing, and tells nobody.
    package func cancel(
        _ id: ID, reason: String?, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws -> Event {
        try await context.write { write in
            try write.once(conditions, find: write.events.find) {
                var event = try write.checked(write.events.find(id), conditions)
                guard event.cancellation == nil else { return event }
                event.cancel(reason: reason)
                event = try write.update(event, in: write.events)
                if notifying { try write.broadcast(.eventCancelled, about: event) }
                return event
            }
        }
    }

    package func delete(_ id: ID, force: Bool = false, _ conditions: Conditions = Conditions()) async throws {
        try await context.write { write in
            let event = try write.checked(write.events.find(id), conditions)
            guard force || event.attendance.total == 0 else {
                throw Refusal.hasBookings(participantCount: event.attendance.total)
            }
            try write.deleteWithJobs([event])
            if event.attendance.onRecord > 0 { try Self.purgeSome(of: id, in: write) }
            if let occurrence = event.occurrence { try write.exclude(occurrence) }
        }
    }
}

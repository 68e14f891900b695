import Domain
import FrontdeskStorage

/// What clients can do with events.
package struct Events: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func create(
        _ input: consuming EventInput, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws -> Event {
        let (details, participants) = try (consume input).validated(
            zones: context.zones, questions: context.questions)
        guard participants.count <= Records.stepSize else {
            return try await LargeEvents(context: context).create(
                details, participants, notifying: notifying, conditions)
        }
        return try await context.write { records in
            try conditions.once(in: records, find: records.stored.events.find) {
                let event = Event(
                    metadata: records.newMetadata(), details: details, seatCount: participants.seatCount,
                    zones: records.zones)
                try LargeEvents.add(participants[...], to: event, in: records)
                return try PlanWriter(records).publish(event, notifying: notifying)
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
        try await context.store.read(in: filter.lane, until: limit) {
            try $0.events.list(filter, at: now, page)
        }
    }

    package func nextAvailable(
        _ filter: EventFilter, at now: Instant, until limit: @autoclosure () -> ReadLimit = .none
    ) async throws -> Event {
        let find: @Sendable (Transaction) throws -> Event? = {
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
        try await context.write { records in
            let event = try conditions.check(records.stored.events.find(id), at: records.now)
            let edit = try records.stored.edit(of: event, by: input, zones: records.zones)
            let plan = try records.stored.plan(
                edit, notifying: notifying, zones: records.zones, at: records.now)
            return try PlanWriter(records).carryOut(plan).event
        }
    }

    /// It is final. Asking again changes nothing, and notifies nobody.
    package func cancel(
        _ id: ID, reason: String?, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws -> Event {
        try await context.write { records in
            try conditions.once(in: records, find: records.stored.events.find) {
                let event = try conditions.check(records.stored.events.find(id), at: records.now)
                guard event.cancellation == nil else { return event }
                let plan = BookingPlan(cancelling: event, reason: reason, notifying: notifying)
                return try PlanWriter(records).carryOut(plan).event
            }
        }
    }

    package func delete(
        _ id: ID, force: Bool = false, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws {
        try await context.write { records in
            let event = try conditions.check(records.stored.events.find(id), at: records.now)
            guard force || event.attendance.total == 0 else {
                throw Refusal.hasBookings(participantCount: event.attendance.total)
            }
            try records.delete([event])
            if notifying, event.cancellation == nil {
                try Notifier(records).broadcast(.eventCancelled, about: event)
            }
            if event.attendance.onRecord > 0 { try LargeEvents.purgeSome(of: id, in: records) }
            if let occurrence = event.occurrence {
                try SeriesUpkeep(context: context).exclude(occurrence, in: records)
            }
        }
    }
}

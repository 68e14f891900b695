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
            let edit = try records.stored.edit(of: event, by: input, zones: records.zones, at: records.now)
            let plan = try records.stored.plan(
                edit, notifying: notifying, zones: records.zones, at: records.now)
            return try Self.carryOut(plan, notifying: notifying, in: records)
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
                return try Self.carryOut(plan, notifying: notifying, in: records)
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
            // A course's new date takes the parties before they are purged.
            if let seriesID = event.occurrence?.seriesID {
                try SeriesWriter(records, notifying: notifying).refresh(
                    seriesID, losing: event, isDeleted: true)
            }
            if event.attendance.onRecord > 0 { try LargeEvents.purgeSome(of: id, in: records) }
        }
    }

    package func facets(forGuests: Bool = false, until limit: ReadLimit = .none) async throws -> EventFacets {
        try await context.store.read(in: forGuests ? .guests : .lists, until: limit) {
            try $0.events.facets(at: context.clock.now, forGuests: forGuests)
        }
    }

    package func report(
        by grouping: AttendanceReport.Grouping, in window: DateWindow, zone: Zone,
        until limit: ReadLimit = .none
    )
        async throws -> AttendanceReport
    {
        try await context.store.read(in: .lists, until: limit) { stored in
            var report = AttendanceReport(by: grouping, in: zone)
            try stored.events.forEachTurnout(in: window) { report.add($0, turnout: $1) }
            return report
        }
    }

    /// A change to one date of a course can change the others: its first date, its last, or who has a seat.
    private static func carryOut(_ plan: BookingPlan, notifying: Bool, in records: Records) throws -> Event {
        let event = try PlanWriter(records).write(plan).event
        guard event.isInCourse, let seriesID = event.occurrence?.seriesID else { return event }
        try SeriesWriter(records, notifying: notifying).refresh(seriesID, losing: plan.lostEvent)
        return try records.stored.events.find(event.id) ?? event
    }
}

import Domain
import FrontdeskStorage

/// Carries out, in one write, what the rules have planned.
struct PlanWriter {
    private let records: Records
    private var notifier: Notifier { Notifier(records) }

    init(_ records: Records) { self.records = records }

    /// Returns the event, the parties of the plan's steps and its cancellation, as they are saved.
    /// - Parameter deferring: Whether even a small event's broadcast is left to a job.
    @discardableResult
    func carryOut(_ plan: BookingPlan, deferring: Bool = false) throws -> (
        event: Event, parties: [Participant], cancellation: BookingCancellation?
    ) {
        let parties = try plan.steps.map(save)
        let event = plan.savesEvent ? try records.update(plan.oldEvent, to: plan.event) : plan.event
        let cancellation = try plan.cancellation.map {
            try records.create(BookingCancellation(metadata: records.newMetadata(), details: $0))
        }
        if let kind = plan.broadcast { try notifier.broadcast(kind, about: event, deferring: deferring) }
        for (step, party) in zip(plan.steps, parties) {
            guard let kind = step.notice else { continue }
            try notifier.notify(
                Booking(party: party, event: event), of: kind, plan.trigger, isGone: step.action == .remove)
        }
        if let kind = plan.staffNotice, let party = parties.first {
            try notifier.notifyStaff(of: kind, Booking(party: party, event: event))
        }
        return (event, parties, cancellation)
    }

    /// For a plan that is about one booking.
    func booking(after plan: BookingPlan) throws -> Booking {
        let (event, parties, _) = try carryOut(plan)
        return Booking(party: try parties.first.found(), event: event)
    }

    /// Moves a booking, and returns it as it is then.
    func move(_ booking: Booking, to target: Event, _ request: BookingRequest, by booker: Booker) throws
        -> Booking
    {
        let (arrival, departure) = try BookingPlan.moving(
            booking, to: target, request, waitlist: records.stored.participants.waitlist(of: booking.event),
            by: booker, at: records.now)
        let moved = try self.booking(after: arrival)
        try carryOut(departure)
        return moved
    }

    func carryOut(_ plan: SeriesPlan, for seriesID: ID, notifying: Bool = true) throws {
        try records.delete(plan.deleted)
        let isLarge = plan.updated.reduce(0) { $0 + $1.event.attendance.onRecord } > Notifier.firstStepSize
        for edit in plan.updated {
            try carryOut(
                records.stored.plan(edit, notifying: notifying, zones: records.zones, at: records.now),
                deferring: isLarge)
        }
        for (day, details) in plan.created {
            let occurrence = Occurrence(seriesID: seriesID, day: day)
            try records.create(
                Event(
                    metadata: records.newMetadata(), details: details, occurrence: occurrence,
                    zones: records.zones))
        }
        try records.schedule(.series, for: seriesID, at: plan.extendsAt)
    }

    /// Makes a new event appear, once its participants are written.
    func publish(_ event: Event, notifying: Bool) throws -> Event {
        try records.create(event)
        if notifying { try notifier.broadcast(.bookingConfirmed, about: event) }
        return event
    }

    private func save(_ step: BookingPlan.Step) throws -> Participant {
        var party = step.party
        switch step.action {
        case .add:
            party.guestID = try records.guestID(for: party.details)
            return try records.create(party)
        case .update(let old), .arrive(let old):
            if party.details.emailKey != old.details.emailKey {
                party.guestID = try records.guestID(for: party.details)
            }
            return try records.update(old, to: party)
        case .remove: try records.delete([party])
        case .leave: break
        }
        return party
    }
}

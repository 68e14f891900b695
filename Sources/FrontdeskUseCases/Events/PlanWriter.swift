import Domain
import FrontdeskStorage

/// Carries out, in one write, what the rules have planned.
struct PlanWriter {
    /// A plan's event, the parties of its steps and its cancellation, as they were saved.
    typealias Saved = (event: Event, parties: [Participant], cancellation: BookingCancellation?)

    private let records: Records
    private var notifier: Notifier { Notifier(records) }

    init(_ records: Records) { self.records = records }

    @discardableResult
    func carryOut(_ plan: BookingPlan) throws -> Saved {
        let saved = try write(plan)
        try promoteInCourse(after: [plan])
        return saved
    }

    /// Leaves a course's waitlist alone. That moves only once all dates of a change are written, so it keeps its order.
    /// - Parameter deferring: Whether even a small event's broadcast is left to a job.
    @discardableResult
    func write(_ plan: BookingPlan, deferring: Bool = false) throws -> Saved {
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
        let party = try parties.first.found()
        // A course's waitlist may have moved since.
        return try event.isInCourse
            ? records.stored.participants.booking(party.id).found() : Booking(party: party, event: event)
    }

    /// Gives parties another address. An enrolment among them gets a new link, as each of them does.
    func readdress(_ bookings: [Booking], to email: String?, notifying: Bool) throws {
        var keys: [ID: Enrolment.Key] = [:]
        for var booking in bookings {
            if let id = booking.party.enrolment?.id, email?.emailKey != booking.party.details.emailKey {
                keys[id] = keys[id] ?? Enrolment.Key(id: id)
                booking.party.enrolment = keys[id]
            }
            var details = booking.party.details
            details.email = email
            try write(
                records.stored.plan(
                    changing: booking, to: details, by: .staff(notifies: notifying), at: records.now))
        }
    }

    func promote(inCourse seriesID: ID, _ trigger: Notice.Trigger) throws {
        let dates = try records.stored.events.upcoming(in: seriesID, at: records.now).filter {
            $0.cancellation == nil
        }
        let waitlists = try dates.map(records.stored.participants.waitlist)
        for plan in BookingPlan.promotions(inCourse: Array(zip(dates, waitlists)), trigger, at: records.now) {
            try write(plan)
        }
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

    /// Makes a new event appear, once its participants are written.
    func publish(_ event: Event, notifying: Bool) throws -> Event {
        try records.create(event)
        if notifying { try notifier.broadcast(.bookingConfirmed, about: event) }
        return event
    }

    func promoteInCourse(after plans: [BookingPlan]) throws {
        guard let plan = plans.first(where: { $0.savesEvent && $0.event.isInCourse }),
            let seriesID = plan.event.occurrence?.seriesID
        else { return }
        try promote(inCourse: seriesID, plan.trigger)
    }

    private func save(_ step: BookingPlan.Step) throws -> Participant {
        var party = step.party
        switch step.action {
        case .add:
            party.guestID = try records.guestID(for: party.details)
            party.details.language =
                try party.details.language ?? party.guestID.flatMap(records.stored.guests.find)?.details
                .language
                ?? records.notices.writer.deskLanguage.code
            return try records.create(party)
        case .update(let old), .arrive(let old):
            guard party.details.emailKey != old.details.emailKey else {
                return try records.update(old, to: party)
            }
            party.guestID = try records.guestID(for: party.details)
            party = try records.update(old, to: party)
            try forgetMistypedAddress(of: old, now: party)
        case .remove: try records.delete([party])
        case .leave: break
        }
        return party
    }

    /// It must leave no guest and no notice behind that erasing the right guest would miss.
    private func forgetMistypedAddress(of old: Participant, now party: Participant) throws {
        guard let id = old.guestID else { return }
        try Erasure(records: records).forgetGuestIfUnused(id)
        // With another name too it may be another person, whose notices these are not.
        guard try records.stored.guests.find(id) == nil, party.details.name.tagKey == old.details.name.tagKey,
            let key = party.details.emailKey
        else { return }
        let notices = MessageFilter(causeID: party.id)
        for var message in try PageRequest.all(in: { try records.stored.messages.list(notices, $0) }) {
            message.notice.guestKey = key
            try records.stored.save(message)
        }
    }
}

/// Who changes a booking, which decides whether its party is notified. A party that is promoted always is.
package enum Booker: Equatable, Sendable {
    case guest
    case staff(notifies: Bool)

    fileprivate var trigger: Notice.Trigger { self == .guest ? .guest : .staff }
}

/// All that follows from one change to an event or to one of its bookings: the rows to save and the people to notify.
///
/// Whatever frees seats gives them away in the same plan. So it takes the event's `waitlist`, in order of joining.
package struct BookingPlan: Equatable, Sendable {
    /// What happens to one party.
    package struct Step: Equatable, Sendable {
        package enum Action: Equatable, Sendable {
            case add
            case update(from: Participant)
            /// The party comes from another event, whose own plan has it `leave`.
            case arrive(from: Participant)
            case leave
            case remove
        }

        package let action: Action
        package fileprivate(set) var party: Participant
        package fileprivate(set) var notice: Cause.Kind?

    }

    package let oldEvent: Event
    package private(set) var event: Event
    /// It is `false` if only a party's name, address or the like changes.
    package private(set) var savesEvent: Bool = true
    /// The party that the change is about comes first, and then those that are promoted.
    package private(set) var steps: [Step] = []
    /// The notice that all of the event's parties get.
    package private(set) var broadcast: Cause.Kind?
    /// The trace that the change leaves in the guest's history.
    package private(set) var cancellation: BookingCancellation.Details?
    /// What has caused the notices of the steps.
    package let trigger: Notice.Trigger

    package init(booking request: BookingRequest, as metadata: Metadata, on event: Event, by booker: Booker)
        throws(Refusal)
    {
        self.init(event, booker.trigger)
        let status = try event.admission(of: request, at: metadata.createdAt)
        var party = Participant(
            metadata: metadata, eventID: event.id, details: request.details, status: status)
        party.knownRescheduleCount = event.rescheduleCount
        party.enrolment = request.enrolment
        self.event.attendance.add(party)
        if status == .waiting { party.waitlistPosition = self.event.attendance.waitingCount }
        steps = [Step(.add, party, notice: Booking(party: party, event: event).confirmation, by: booker)]
    }

    package init(
        changing booking: Booking, to details: Participant.Details, waitlist: [Participant],
        by booker: Booker, at now: Instant
    ) throws(Refusal) {
        self.init(booking.event, booker.trigger)
        let old = booking.party
        var party = old
        try event.resize(&party, to: details.seats)
        party.details = details

        let isResized = details.seats != old.details.seats
        var notice: Cause.Kind? = isResized && event.cancellation == nil ? .bookingChanged : nil
        if details.emailKey != old.details.emailKey {
            // The link that the old address has must stop working.
            party.secret = BookingSecret(for: party.id)
            notice = Booking(party: party, event: event).confirmation
        }
        steps = [Step(.update(from: old), party, notice: notice, by: booker)]
        savesEvent = isResized
        if booker == .guest, details.seats < old.details.seats, booking.isLate(at: now) {
            cancellation = BookingCancellation.Details(
                of: old, seats: old.details.seats - details.seats, .late)
        }
        if isResized { promote(waitlist.map { $0.id == party.id ? party : $0 }, at: now) }
    }

    /// - Parameter kind: With none, the booking leaves no trace. Nor does one that was waiting.
    package init(
        cancelling booking: Booking, as kind: BookingCancellation.Kind?, waitlist: [Participant],
        by booker: Booker, at now: Instant
    ) {
        self.init(booking.event, booker.trigger)
        var party = booking.party
        party.waitlistPosition = nil
        event.attendance.remove(party)
        if let kind, party.status == .booked {
            cancellation = BookingCancellation.Details(of: party, seats: party.details.seats, kind)
        }
        steps = [
            Step(.remove, party, notice: cancellation?.kind == .noShow ? nil : .bookingCancelled, by: booker)
        ]
        promote(waitlist.filter { $0.id != party.id }, at: now)
    }

    package init(seating booking: Booking, by booker: Booker, at now: Instant) throws(Refusal) {
        self.init(booking.event, booker.trigger)
        let party = try event.seat(booking.party, at: now)
        steps = [Step(.update(from: booking.party), party, notice: .bookingPromoted, by: booker)]
    }

    /// A move is a plan for each of its two events, which are carried out in this order. It only ever takes free
    /// seats: a party keeps its id, and so would pass those who have waited longer.
    package static func moving(
        _ booking: Booking, to target: Event, _ request: BookingRequest, waitlist: [Participant],
        by booker: Booker, at now: Instant
    ) throws(Refusal) -> (arrival: BookingPlan, departure: BookingPlan) {
        for event in [booking.event, target] { try event.requireOutsideCourses() }
        _ = try target.admission(of: request, at: now)
        var party = booking.party
        party.details = request.details
        party.move(from: booking.event, to: target)
        var arrival = BookingPlan(target, booker.trigger)
        arrival.event.attendance.add(party)
        arrival.steps = [Step(.arrive(from: booking.party), party, notice: .bookingMoved, by: booker)]
        var departure = BookingPlan(cancelling: booking, as: nil, waitlist: waitlist, by: booker, at: now)
        departure.steps[0] = Step(action: .leave, party: departure.steps[0].party, notice: nil)
        return (arrival, departure)
    }

    package init(_ edit: EventEdit, waitlist: [Participant], notifying: Bool, zones: Zones, at now: Instant) {
        self.init(edit.event, .broadcast)
        event.occurrence = edit.occurrence
        event.edit(edit.details, zones: zones, at: now)
        if let cancellation = edit.cancellation { event.cancel(reason: cancellation.reason) }
        if notifying { broadcast = edit.notice }
        promote(waitlist, at: now)
    }

    package init(cancelling event: Event, reason: String?, notifying: Bool) {
        self.init(event, .broadcast)
        self.event.cancel(reason: reason)
        broadcast = notifying ? .eventCancelled : nil
    }

    /// Seats each party that waits for a course and now fits on every date that it has, in order of enrolling.
    /// - Parameter dates: The course's coming dates that are not cancelled, each with its waitlist.
    package static func promotions(
        inCourse dates: [(event: Event, waitlist: [Participant])], _ trigger: Notice.Trigger, at now: Instant
    ) -> [BookingPlan] {
        var plans = dates.map { BookingPlan($0.event, trigger) }
        var enrolments: [ID: [(date: Int, party: Participant)]] = [:]
        for (index, date) in dates.enumerated() {
            for party in date.waitlist {
                if let id = party.enrolment?.id { enrolments[id, default: []].append((index, party)) }
            }
        }
        for (_, seats) in enrolments.sorted(by: { $0.key < $1.key })
        where seats.allSatisfy({ plans[$0.date].event.canPromote($0.party, at: now) }) {
            for (date, party) in seats {
                guard let seated = try? plans[date].event.seat(party, at: now) else { continue }
                plans[date].steps.append(
                    Step(action: .update(from: party), party: seated, notice: .bookingPromoted))
            }
        }
        return plans.filter { !$0.steps.isEmpty }
    }

    /// The event as it was, if this plan cancels it.
    package var lostEvent: Event? {
        oldEvent.cancellation == nil && event.cancellation != nil ? oldEvent : nil
    }

    /// What the staff are told of the first step.
    package var staffNotice: Cause.Kind? {
        switch trigger == .guest ? steps.first?.action : nil {
        case .add, .arrive: .staffBooked
        case .remove, .leave: .staffCancelled
        case .update, nil: nil
        }
    }

    private init(_ event: Event, _ trigger: Notice.Trigger) {
        oldEvent = event
        self.event = event
        self.trigger = trigger
    }

    private mutating func promote(_ waitlist: [Participant], at now: Instant) {
        for waiting in waitlist {
            guard let booked = event.promote(waiting, at: now) else { continue }
            if let own = steps.first, own.party.id == booked.id {
                steps[0] = Step(action: own.action, party: booked, notice: .bookingPromoted)
                continue
            }
            if let own = steps.first?.party, booked.id < own.id { steps[0].party.waitlistPosition? -= 1 }
            steps.append(Step(action: .update(from: waiting), party: booked, notice: .bookingPromoted))
        }
    }
}

extension BookingPlan.Step {
    fileprivate init(_ action: Action, _ party: Participant, notice: Cause.Kind?, by booker: Booker) {
        self.init(action: action, party: party, notice: booker == .staff(notifies: false) ? nil : notice)
    }
}

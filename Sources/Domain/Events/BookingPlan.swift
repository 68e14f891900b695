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
    /// What has caused the notices of the steps.
    package let trigger: Notice.Trigger

    package init(booking request: BookingRequest, as metadata: Metadata, on event: Event, by booker: Booker)
        throws(Refusal)
    {
        self.init(event, booker.trigger)
        let status = try event.admission(of: request, at: metadata.createdAt)
        var party = Participant(
            metadata: metadata, eventID: event.id, details: request.details, status: status)
        self.event.attendance.add(party)
        if status == .waiting { party.waitlistPosition = self.event.attendance.waitingCount }
        steps = [Step(.add, party, notice: confirmation(for: party), by: booker)]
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
            notice = confirmation(for: party)
        }
        steps = [Step(.update(from: old), party, notice: notice, by: booker)]
        savesEvent = isResized
        if isResized { promote(waitlist.map { $0.id == party.id ? party : $0 }, at: now) }
    }

    package init(cancelling booking: Booking, waitlist: [Participant], by booker: Booker, at now: Instant) {
        self.init(booking.event, booker.trigger)
        var party = booking.party
        party.waitlistPosition = nil
        event.attendance.remove(party)
        steps = [Step(.remove, party, notice: .bookingCancelled, by: booker)]
        promote(waitlist.filter { $0.id != party.id }, at: now)
    }

    package init(_ edit: EventEdit, waitlist: [Participant], notifying: Bool, zones: Zones, at now: Instant) {
        self.init(edit.event, .broadcast)
        event.edit(edit.details, zones: zones, at: now)
        event.occurrence = edit.occurrence
        if edit.cancels { event.cancel(reason: nil) }
        if notifying { broadcast = edit.cancels ? .eventCancelled : edit.movesEvent ? .eventMoved : nil }
        promote(waitlist, at: now)
    }

    package init(cancelling event: Event, reason: String?, notifying: Bool) {
        self.init(event, .broadcast)
        self.event.cancel(reason: reason)
        broadcast = notifying ? .eventCancelled : nil
    }

    /// What the staff are told of the first step.
    package var staffNotice: Cause.Kind? {
        switch trigger == .guest ? steps.first?.action : nil {
        case .add: .staffBooked
        case .remove: .staffCancelled
        case .update, nil: nil
        }
    }

    private init(_ event: Event, _ trigger: Notice.Trigger) {
        oldEvent = event
        self.event = event
        self.trigger = trigger
    }

    private func confirmation(for party: Participant) -> Cause.Kind {
        guard event.cancellation == nil else { return .eventCancelled }
        return party.status == .booked ? .bookingConfirmed : .bookingWaiting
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

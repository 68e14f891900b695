import Domain

/// Who makes a change to a booking, which decides whether its party is told. Those who are promoted always are.
enum Booker {
    case guest
    case staff(notifies: Bool)
}

// The steps that staff and guests share. Whatever frees seats gives them away in the same write.
extension WriteContext {
    func add(_ request: BookingRequest, to event: Event, by booker: Booker) throws -> Booking {
        let status: Participant.Status = try event.admission(of: request, at: now)
        var (event, party) = (
            event,
            Participant(
                metadata: newMetadata(), eventID: event.id, details: request.details, status: status)
        )
        event.attendance.add(party)
        if status == .waiting { party.waitlistPosition = event.attendance.waitingCount }
        let booking = try Booking(party: create(party, in: participants), event: update(event, in: events))
        try tell(booking, booking.confirmation, by: booker)
        return booking
    }

    /// A new address gets a new secret, so that the old one's link stops working.
    func change(_ old: Booking, to details: Participant.Details, by booker: Booker) throws -> Booking {
        var event = old.event
        var party = old.party
        try event.resize(&party, to: details.seats)
        party.details = details
        let isReaddressed: Bool = details.emailKey != old.party.details.emailKey
        if isReaddressed { party.secret = BookingSecret(for: party.id) }
        party = try update(party, in: participants)
        let isResized: Bool = details.seats != old.party.details.seats
        var booking: Booking = Booking(party: party, event: event)
        if isResized {
            try settle(event)
            booking = try transaction.booking(party.id) ?? booking
        }
        if booking.party.status == old.party.status, isReaddressed || (isResized && event.cancellation == nil)
        {
            try tell(booking, isReaddressed ? booking.confirmation : .bookingChanged, by: booker)
        }
        return booking
    }

    func remove(_ old: Booking, by booker: Booker) throws {
        var booking: Booking = old
        try delete(old.party, from: participants)
        booking.event.attendance.remove(old.party)
        booking.event = try settle(booking.event)
        booking.party.waitlistPosition = nil
        try tell(booking, .bookingCancelled, by: booker)
    }

    /// Makes these edits with all that follows from them: promotions, notices and the times of reminders.
    @discardableResult
    func apply(_ edits: [EventEdit], notifying: Bool) throws -> [Event] {
        var changed: [Event] = []
        var promoted: [[Participant]] = []
        for edit in edits {
            var event: Event = edit.event
            event.edit(edit.details, zones: zones, at: now)
            event.occurrence = edit.occurrence
            promoted.append(try promote(in: &event))
            changed.append(event)
        }
        changed = try changed.map { try update($0, in: events) }
        try scheduleReminders(of: changed)
        for (edit, (event, parties)) in zip(edits, zip(changed, promoted)) {
            if notifying, edit.movesEvent {
                try broadcast(.eventMoved, about: event)
            }
            try notices?.tell(parties, .bookingPromoted, about: event, in: self)
        }
        return changed
    }

    /// Saves an event whose attendance has changed.
    @discardableResult
    private func settle(_ old: Event) throws -> Event {
        var event: Event = old
        let promoted: [Participant] = try promote(in: &event)
        event = try update(event, in: events)
        try notices?.tell(promoted, .bookingPromoted, about: event, in: self)
        return event
    }

    private func promote(in event: inout Event) throws -> [Participant] {
        try transaction.promotions(in: &event, at: now).map { try update($0, in: participants) }
    }

    private func tell(_ booking: Booking, _ kind: Cause.Kind, by booker: Booker) throws {
        switch booker {
        case .guest:
            try notices?.tell([booking.party], kind, about: booking.event, causedByGuest: true, in: self)
        case .staff(notifies: true): try notices?.tell([booking.party], kind, about: booking.event, in: self)
        case .staff(notifies: false): break
        }
    }
}

extension Booking {
    fileprivate var confirmation: Cause.Kind {
        event.cancellation != nil
            ? .eventCancelled : party.status == .booked ? .bookingConfirmed : .bookingWaiting
    }
}

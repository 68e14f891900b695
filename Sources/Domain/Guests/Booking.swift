/// A party with its event: all that a guest's link opens.
package struct Booking: Resource {
    package static let kind: ResourceKind = .participant

    package var party: Participant
    package var event: Event

    package init(party: Participant, event: Event) {
        self.party = party
        self.event = event
    }

    package var metadata: Metadata {
        get { party.metadata }
        set { party.metadata = newValue }
    }

    package func revision(at now: Instant) -> String {
        party.revision(at: now) + "-" + event.revision(at: now)
    }

    /// What its party is told when it is new, or asks again.
    package var confirmation: Cause.Kind {
        guard event.cancellation == nil else { return .eventCancelled }
        return party.status == .booked ? .bookingConfirmed : .bookingWaiting
    }

    /// It rises with every change to the booking or its event, and with a move.
    var calendarSequence: Int { event.metadata.version + party.metadata.version + party.earlierEventVersions }
}

// What the event's policy means for this party.
extension Booking {
    /// After it, cancelling is late. `nil` for a party that is never late: one that has no seat to give up, or that
    /// did not choose the seat or the time that it now has.
    package var cancelBy: Instant? {
        let isExcused =
            party.status == .waiting || event.cancellation != nil || party.isNeverLate
            || party.knownRescheduleCount != event.rescheduleCount
        return isExcused ? nil : event.deadlines.cancelBy
    }

    package func isLate(at now: Instant) -> Bool { cancelBy != nil && event.policy.isPastCancelBy(at: now) }

    package func isMovable(at now: Instant) -> Bool {
        !event.policy.hasStarted(at: now) && !isLate(at: now) && !event.isInCourse
    }

    package func requireChangeable(at now: Instant) throws(Refusal) {
        guard !event.policy.hasStarted(at: now) else { throw .eventNotSelectable(.started) }
    }

    /// What a cancellation at `now` counts as, unless staff say otherwise.
    package func kindOfCancellation(at now: Instant) -> BookingCancellation.Kind {
        if event.policy.hasStarted(at: now), event.cancellation == nil, !party.details.isCheckedIn {
            return .noShow
        }
        return isLate(at: now) ? .late : .early
    }

    /// A no-show is told nothing, so it must be one.
    package func requireAbsent(at now: Instant) throws(Refusal) {
        let objection =
            party.status == .waiting
            ? "the party has no seat"
            : party.details.isCheckedIn
                ? "the party has been checked in"
                : event.policy.hasStarted(at: now) ? nil : "the event has not started"
        if let objection { throw .invalid("kind", .invalid, "cannot be no_show, since \(objection).") }
    }

    /// A guest's patch changes her seats and her language. A party may always shrink, even one that staff made too large.
    package func details(after input: ParticipantInput, at now: Instant) throws(Refusal)
        -> Participant.Details
    {
        let old = party.details
        let new = try input.validated(patching: party.details, questions: [])
        var check = Validation()
        for (field, isChanged) in [("name", new.name != old.name), ("email", new.email != old.email)]
        where isChanged {
            check.reject(field, .invalid, "cannot be changed. Cancel, and book again.")
        }
        try check.requireValid()
        try requireChangeable(at: now)
        guard new.seats > old.seats else { return new }
        try event.requireOutsideCourses()
        try event.requireOpenToGuests(partySize: new.seats, at: now)
        guard event.details.isBookable else { throw .eventNotSelectable(.notBookable) }
        return new
    }

    /// A guest's request to move, once it has passed every test of a new booking but that for seats. It keeps the
    /// answers that she has given before.
    package func request(
        toMoveTo target: Event, adding answers: AnswerPatch, questions: [Question], at now: Instant
    ) throws(Refusal) -> BookingRequest {
        for event in [event, target] { try event.requireOutsideCourses() }
        try requireChangeable(at: now)
        guard isMovable(at: now) else { throw .tooLate }
        try target.requireOpenToGuests(partySize: party.details.seats, at: now)
        var check = Validation()
        var details = party.details
        let asked = questions.asked(at: target.details)
        for answer in answers.applied(to: details.answers, questions, &check)
        where asked.contains(where: { $0.name == answer.name }) {
            if let index = details.answers.firstIndex(where: { $0.name == answer.name }) {
                details.answers[index] = answer
            } else {
                details.answers.append(answer)
            }
        }
        check.require(details.answers, to: asked)
        try check.requireValid()
        return BookingRequest(details: details, joinsWaitlist: false, isWalkIn: false)
    }

    package func staffRequestToMove(isWalkIn: Bool) -> BookingRequest {
        BookingRequest(details: party.details, joinsWaitlist: false, isWalkIn: isWalkIn)
    }
}

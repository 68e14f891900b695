/// A participant's fields as a client sent them.
package struct ParticipantInput: Sendable {
    package var fields: FieldPatch
    package var answers: AnswerPatch = AnswerPatch()
    package var joinsWaitlist: Bool = false
    /// For a guest who names none. She never gets that of the guest with her address, which would show that there is one.
    package var assumedLanguage: String?
    package var validation: Validation = Validation()

    package init(_ fields: FieldPatch) { self.fields = fields }

    package func validatedForStaff(isWalkIn: Bool, questions: [Question]) throws(Refusal) -> BookingRequest {
        try BookingRequest(
            details: validated(patching: nil, questions: questions), joinsWaitlist: joinsWaitlist,
            isWalkIn: isWalkIn)
    }

    /// A guest must give an address that mail can go to. Which answers she must give shows only with the event.
    package func validatedForGuest(questions: [Question]) throws(Refusal) -> BookingRequest {
        var check = validation
        var details = details(patching: nil, questions, &check)
        details.language = details.language ?? assumedLanguage
        _ = check.require(details.email, "email")
        // A refusal names all the faults that are certain.
        if !check.errors.isEmpty { check.require(details.answers, to: questions.filter { $0.tag == nil }) }
        try check.requireValid()
        return BookingRequest(details: details, joinsWaitlist: joinsWaitlist, isWalkIn: false)
    }

    /// For a caller at the door, who may only check in. No reply to it depends on the address or the answers.
    package func validatedForCheckIn(patching old: Participant.Details) throws(Refusal) -> Participant.Details
    {
        var input = self
        let email = input.fields.remove("email")
        guard email ?? .text(nil) == .text(nil), answers.isEmpty else {
            throw .missingScope(.writeParticipants)
        }
        var details = try input.validated(patching: old, questions: [])
        let isCheckedIn = exchange(&details.isCheckedIn, with: old.isCheckedIn)
        guard details == old else { throw .missingScope(.writeParticipants) }
        details.isCheckedIn = isCheckedIn
        return details
    }

    package func validated(patching old: Participant.Details?, questions: [Question]) throws(Refusal)
        -> Participant.Details
    {
        var check = validation
        let details = details(patching: old, questions, &check)
        try check.requireValid()
        return details
    }

    func details(
        patching old: Participant.Details?, _ questions: [Question], prefix: String = "",
        _ check: inout Validation
    ) -> Participant.Details {
        var details = fields.applied(to: old, prefix: prefix, &check)
        details.answers = answers.applied(to: details.answers, questions, prefix: prefix, &check)
        return details
    }
}

/// A new party, and how it may get in.
package struct BookingRequest: Sendable {
    package internal(set) var details: Participant.Details
    package internal(set) var joinsWaitlist: Bool
    /// It is at the door, so the event need not be bookable, and may have started.
    package let isWalkIn: Bool
    var enrolment: Enrolment.Key?
    /// Another date of its course has no room, so it waits even if it fits.
    var mustWait: Bool = false

    /// A guest's request, once it has passed the event's own tests. Answers that the event does not ask for are dropped.
    package func checked(forGuestAt event: Event, questions: [Question], at now: Instant) throws(Refusal)
        -> BookingRequest
    {
        let asked = questions.asked(at: event.details)
        try event.requireOpenToGuests(partySize: details.seats, at: now)
        var check = Validation()
        check.require(details.answers, to: asked)
        try check.requireValid()
        var request = self
        request.details.answers.removeAll { answer in !asked.contains { $0.name == answer.name } }
        return request
    }
}

/// A participant's fields as a client sent them.
package struct ParticipantInput: Sendable {
    package var fields: FieldPatch
    package var joinsWaitlist: Bool = false
    package var validation: Validation = Validation()

    package init(_ fields: FieldPatch) { self.fields = fields }

    package func validatedForStaff(isWalkIn: Bool) throws(Refusal) -> BookingRequest {
        try BookingRequest(
            details: validated(patching: nil), joinsWaitlist: joinsWaitlist, isWalkIn: isWalkIn)
    }

    /// A guest must give an address that mail can go to.
    package func validatedForGuest() throws(Refusal) -> BookingRequest {
        var check = validation

        let details: Participant.Details = fields.applied(to: nil, &check)
        _ = check.require(details.email, "email")
        try check.requireValid()
        return BookingRequest(details: details, joinsWaitlist: joinsWaitlist, isWalkIn: false)
    }

    /// For a caller who sees no address, and may only check in. No reply to it depends on the address.
    package func validatedForCheckIn(patching old: Participant.Details) throws(Refusal) -> Participant.Details
    {
        var input = self
        let email = input.fields.remove("email")
        var details = try input.validated(patching: old)
        let isCheckedIn = exchange(&details.isCheckedIn, with: old.isCheckedIn)
        guard email ?? .text(nil) == .text(nil), details == old else {
            throw .missingScope(.writeParticipants)
        }
        details.isCheckedIn = isCheckedIn
        return details
    }

    package func validated(patching old: Participant.Details?) throws(Refusal) -> Participant.Details {
        var check = validation
        let details = fields.applied(to: old, &check)
        try check.requireValid()
        return details
    }
}

/// A new party, and how it may get in.
package struct BookingRequest: Sendable {
    package let details: Participant.Details
    package let joinsWaitlist: Bool
    /// It is at the door, so the event need not be bookable, and may have started.
    package let isWalkIn: Bool
}

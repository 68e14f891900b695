/// A participant's fields as a client sent them.
package struct ParticipantInput: Sendable {
    package var name: Patch<String>
    package var email: Patch<String>
    package var seats: Patch<Int> = .absent
    package var note: Patch<String> = .absent
    package var isCheckedIn: Patch<Bool> = .absent
    package var joinsWaitlist: Bool = false
    package var validation: Validation = Validation()

    package init(name: String? = nil, email: String? = nil) {
        self.name = name.map(Patch.value) ?? .absent
        self.email = email.map(Patch.value) ?? .absent
    }

    package func validatedForStaff(isWalkIn: Bool) throws(Refusal) -> BookingRequest {
        try BookingRequest(
            details: validated(patching: nil), joinsWaitlist: joinsWaitlist, isWalkIn: isWalkIn)
    }

    /// A guest must give an address that mail can go to.
    package func validatedForGuest() throws(Refusal) -> BookingRequest {
        var check: Validation = validation

        let details: Participant.Details = details(patching: nil, prefix: "", &check)
        _ = check.require(details.email, "email")
        try check.requireValid()
        return BookingRequest(details: details, joinsWaitlist: joinsWaitlist, isWalkIn: false)
    }

    package func validated(patching old: Participant.Details?) throws(Refusal) -> Participant.Details {
        var check: Validation = validation
        let details: Participant.Details = details(patching: old, prefix: "", &check)
        try check.requireValid()
        return details
    }

    /// - Parameter prefix: What stands before the fields' names where this input is part of another.
    func details(patching old: Participant.Details?, prefix: String, _ check: inout Validation)
        -> Participant.Details
    {
        let name = check.require(
            check.singleLine(name, was: old?.name, prefix + "name", limit: 254), prefix + "name")
        let email = check.address(email, was: old?.email, prefix + "email")
        return Participant.Details(
            name: name ?? "", email: email,
            seats: seats.applied(to: old?.seats).flatMap {
                check.number($0, prefix + "seats", in: Participant.partySizes)
            } ?? 1,
            note: note.applied(to: old?.note).flatMap { check.text($0, prefix + "note", limit: 2000) },
            isCheckedIn: isCheckedIn.applied(to: old?.isCheckedIn) ?? false)
    }

}

/// A new party, and how it may get in.
package struct BookingRequest: Sendable {
    package let details: Participant.Details
    package let joinsWaitlist: Bool
    /// It is at the door, so the event need not be bookable, and may have started.
    package let isWalkIn: Bool
}

/// An event's fields as a client sent them.
package struct EventInput: Sendable {
    package var fields: FieldPatch = [:]
    package var startDate: Patch<TypedDate> = .absent
    package var endDate: Patch<TypedDate> = .absent
    package var timeZone: Patch<String> = .absent
    /// Seats that are taken from the start, whether or not the event can still be booked.
    package var participants: [ParticipantInput] = []
    package var validation: Validation = Validation()

    package init() {}

    /// The details of a new event, or of `old` after this patch.
    package func validated(
        patching old: Event.Details? = nil, zones: Zones, questions: [Question] = []
    ) throws(Refusal) -> (details: Event.Details, participants: [Participant.Details]) {
        var check = validation
        let zoneName = check.zoneName(timeZone, was: old?.timeZone, among: zones)
        let start = check.instant(startDate, "startDate", in: zones[zoneName]).applied(to: old?.startDate)
        let end = check.instant(endDate, "endDate", in: zones[zoneName]).applied(to: old?.endDate)
        let details = details(patching: old, from: start, to: end, in: zoneName, &check)
        let participants = validatedParticipants(questions, &check)
        if !check.errors.contains(where: { $0.field == "capacity" }),
            participants.seatCount > details.capacity
        {
            check.reject("participants", .outOfRange, "are more than the capacity of \(details.capacity).")
        }
        try check.requireValid()
        return (details, participants)
    }

    /// The rules that an event and a series share. Each reads its times in its own way.
    func details(
        patching old: Event.Details?, from start: Instant?, to end: Instant?, in zoneName: String?,
        _ check: inout Validation
    ) -> Event.Details {
        var details = fields.applied(to: old, &check)
        details.startDate = check.require(start, "startDate") ?? .earliest
        details.endDate = end
        details.timeZone = zoneName
        if let start, let end, end <= start {
            check.reject("endDate", .outOfRange, "must be after startDate.", .expected("afterStart"))
        }
        if let opens = details.opensBefore, opens.nominalSeconds <= details.closesBefore?.nominalSeconds ?? 0
        {
            check.reject(
                "opensBefore", .outOfRange,
                "must be longer than \(details.closesBefore == nil ? "0" : "closesBefore"), or booking would never be open.",
                .expected("beforeClosing")
            )
        }
        return details
    }

    private func validatedParticipants(_ questions: [Question], _ check: inout Validation) -> [Participant
        .Details]
    {
        // As bytes, which is how the store compares them.
        var emails: Set<[UInt8]> = []
        return participants.enumerated().map { index, input in
            let details = input.details(patching: nil, questions, prefix: "participants[\(index)].", &check)
            guard !check.isFull else { return details }
            if let key = details.emailKey, !emails.insert(Array(key.utf8)).inserted {
                check.reject("participants[\(index)].email", .invalid, "is already in the list.")
            }
            return details
        }
    }
}

/// An event's fields as a client sent them.
package struct EventInput: Sendable {
    package var title: Patch<String> = .absent
    package var startDate: Patch<Instant> = .absent
    package var endDate: Patch<Instant> = .absent
    package var capacity: Patch<Int> = .absent
    package var isBookable: Patch<Bool> = .absent
    /// Seats that are taken from the start, whether or not the event can still be booked.
    package var participants: [ParticipantInput] = []
    package var validation: Validation = Validation()

    package init() {}

    /// The details of a new event, or of `old` after this patch.
    package func validated(
        patching old: Event.Details? = nil
    ) throws(Refusal) -> (details: Event.Details, participants: [Participant.Details]) {
        var check = validation
        let title = check.line(title.applied(to: old?.title), "title", limit: 500)
        let start = check.require(startDate.applied(to: old?.startDate), "startDate")
        let end = endDate.applied(to: old?.endDate)
        if let start, let end, end <= start {
            check.reject("endDate", .outOfRange, "must be after startDate.")
        }
        let seats = check.require(capacity.applied(to: old?.capacity), "capacity")
        let capacity = check.number(seats, "capacity", in: 0...1_000_000)
        let participants = validatedParticipants(&check)
        if let capacity, participants.count > capacity {
            check.reject("participants", .outOfRange, "are more than the capacity of \(capacity).")
        }
        guard let start, let capacity, check.errors.isEmpty else { throw .invalid(check.errors) }
        let details = Event.Details(
            title: title, startDate: start, endDate: end, capacity: capacity,
            isBookable: isBookable.applied(to: old?.isBookable) ?? true)
        return (details, participants)
    }

    private func validatedParticipants(_ check: inout Validation) -> [Participant.Details] {
        // As bytes, which is how the store compares them.
        var emails: Set<[UInt8]> = []
        return participants.enumerated().map { index, input in
            guard !check.isFull else { return Participant.Details(name: "", email: nil) }
            let details = input.details(prefix: "participants[\(index)].", &check)
            if let key = details.emailKey, !emails.insert(Array(key.utf8)).inserted {
                check.reject("participants[\(index)].email", .invalid, "is already in the list.")
            }
            return details
        }
    }
}

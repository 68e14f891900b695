/// An event's fields as a client sent them.
package struct EventInput: Sendable {
    package var title: Patch<String> = .absent
    package var startDate: Patch<TypedDate> = .absent
    package var endDate: Patch<TypedDate> = .absent
    package var timeZone: Patch<String> = .absent
    package var capacity: Patch<Int> = .absent
    package var isBookable: Patch<Bool> = .absent
    package var remindBefore: Patch<[LeadTime]> = .absent
    /// Seats that are taken from the start, whether or not the event can still be booked.
    package var participants: [ParticipantInput] = []
    package var validation: Validation = Validation()

    package init() {}

    /// The details of a new event, or of `old` after this patch.
    package func validated(
        patching old: Event.Details? = nil, zones: Zones
    ) throws(Refusal) -> (details: Event.Details, participants: [Participant.Details]) {
        var check = validation
        let zoneName = check.zoneName(timeZone, was: old?.timeZone, among: zones)
        let start = check.instant(startDate, "startDate", in: zones[zoneName]).applied(to: old?.startDate)
        let end = check.instant(endDate, "endDate", in: zones[zoneName]).applied(to: old?.endDate)
        let details = details(patching: old, from: start, to: end, in: zoneName, &check)
        let participants = validatedParticipants(&check)
        if let capacity = details?.capacity, participants.count > capacity {
            check.reject("participants", .outOfRange, "are more than the capacity of \(capacity).")
        }
        guard let details, check.errors.isEmpty else { throw .invalid(check.errors) }
        return (details, participants)
    }

    /// The rules that an event and a series share. Each reads its times in its own way.
    func details(
        patching old: Event.Details?, from start: Instant?, to end: Instant?, in zoneName: String?,
        _ check: inout Validation
    ) -> Event.Details? {
        let title = check.line(title.applied(to: old?.title), "title", limit: 500)
        let start = check.require(start, "startDate")
        if let start, let end, end <= start {
            check.reject("endDate", .outOfRange, "must be after startDate.")
        }
        let seats = check.require(capacity.applied(to: old?.capacity), "capacity")
        let leadTimes = check.leadTimes(remindBefore.applied(to: old?.remindBefore), "remindBefore")
        guard let capacity = check.number(seats, "capacity", in: 0...1_000_000) else { return nil }
        return Event.Details(
            title: title, startDate: start ?? .earliest, endDate: end, timeZone: zoneName, capacity: capacity,
            isBookable: isBookable.applied(to: old?.isBookable) ?? true, remindBefore: leadTimes)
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

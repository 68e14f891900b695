/// An event's fields as a client sent them.
package struct EventInput: Sendable {
    package var title: Patch<String> = .absent
    package var description: Patch<String> = .absent
    package var startDate: Patch<TypedDate> = .absent
    package var endDate: Patch<TypedDate> = .absent
    package var timeZone: Patch<String> = .absent
    package var locationName: Patch<String> = .absent
    package var address: Patch<String> = .absent
    package var tags: Patch<[String]> = .absent
    package var capacity: Patch<Int> = .absent
    package var isBookable: Patch<Bool> = .absent
    package var isPublic: Patch<Bool> = .absent
    package var maxPartySize: Patch<Int> = .absent
    package var hasWaitlist: Patch<Bool> = .absent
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
        let seats = capacity.applied(to: old?.capacity) ?? -1
        if Event.capacities.contains(seats), participants.map(\.seats).reduce(0, +) > seats {
            check.reject("participants", .outOfRange, "are more than the capacity of \(seats).")
        }
        try check.requireValid()
        return (details, participants)
    }

    /// The rules that an event and a series share. Each reads its times in its own way.
    func details(
        patching old: Event.Details?, from start: Instant?, to end: Instant?, in zoneName: String?,
        _ check: inout Validation
    ) -> Event.Details {
        let title = check.singleLine(title, was: old?.title, "title", limit: 500)
        let start = check.require(start, "startDate")
        if let start, let end, end <= start {
            check.reject("endDate", .outOfRange, "must be after startDate.")
        }
        let seats = check.require(capacity.applied(to: old?.capacity), "capacity")
        return Event.Details(
            title: title,
            description: check.text(description.applied(to: old?.description), "description", limit: 16_384),
            startDate: start ?? .earliest, endDate: end, timeZone: zoneName,
            locationName: check.singleLine(locationName, was: old?.locationName, "locationName", limit: 254),
            address: check.singleLine(address, was: old?.address, "address", limit: 500),
            tags: check.tags(tags.applied(to: old?.tags), "tags"),
            capacity: check.number(seats, "capacity", in: Event.capacities) ?? 0,
            isBookable: isBookable.applied(to: old?.isBookable) ?? true,
            isPublic: isPublic.applied(to: old?.isPublic) ?? false,
            maxPartySize: check.number(
                maxPartySize.applied(to: old?.maxPartySize), "maxPartySize", in: Participant.partySizes) ?? 1,
            hasWaitlist: hasWaitlist.applied(to: old?.hasWaitlist) ?? false,
            remindBefore: check.leadTimes(remindBefore.applied(to: old?.remindBefore), "remindBefore"))
    }

    private func validatedParticipants(_ check: inout Validation) -> [Participant.Details] {
        // As bytes, which is how the store compares them.
        var emails: Set<[UInt8]> = []
        return participants.enumerated().map { index, input in
            let details = input.details(patching: nil, prefix: "participants[\(index)].", &check)
            guard !check.isFull else { return details }
            if let key = details.emailKey, !emails.insert(Array(key.utf8)).inserted {
                check.reject("participants[\(index)].email", .invalid, "is already in the list.")
            }
            return details
        }
    }
}

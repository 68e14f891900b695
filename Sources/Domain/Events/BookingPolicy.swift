/// When guests may act on an event. Staff are bound by none of it, except that nobody is promoted once it has closed.
package struct BookingPolicy: Equatable, Sendable {
    /// The instants of an event's rules. They are worked out when it is saved, so that a store can index them.
    package struct Deadlines: Equatable, Sendable {
        package let opensAt: Instant?
        package let closesAt: Instant?
        package let cancelBy: Instant?

        package init(opensAt: Instant? = nil, closesAt: Instant? = nil, cancelBy: Instant? = nil) {
            self.opensAt = opensAt
            self.closesAt = closesAt
            self.cancelBy = cancelBy
        }

        /// A course opens and closes by its first date, and closes with that at the latest.
        init(of details: Event.Details, courseStart: Instant?, zones: Zones) {
            func instant(_ lead: LeadTime?, before start: Instant) -> Instant? {
                lead?.before(start, in: zones[details.timeZone] ?? .utc)
            }
            let first = courseStart ?? details.startDate
            self.init(
                opensAt: instant(details.opensBefore, before: first),
                closesAt: instant(details.closesBefore, before: first) ?? courseStart,
                cancelBy: instant(details.cancelBefore, before: details.startDate))
        }
    }

    let start: Instant
    let deadlines: Deadlines

    /// From then on a guest can neither book nor change anything.
    package func hasStarted(at now: Instant) -> Bool { start <= now }

    func isClosed(at now: Instant) -> Bool { deadlines.closesAt.map { $0 <= now } ?? false }

    package func isPastCancelBy(at now: Instant) -> Bool { deadlines.cancelBy.map { $0 < now } ?? false }

    /// The rule that keeps guests from booking at `now`, if one does.
    package func obstacle(at now: Instant) -> UnavailableReason? {
        guard deadlines.opensAt ?? .earliest <= now else { return .notOpen }
        return isClosed(at: now) ? .closed : nil
    }
}

extension Event {
    package var policy: BookingPolicy { BookingPolicy(start: details.startDate, deadlines: deadlines) }

    /// Why no guest can book this event at `now`, or `nil` if they can. A rule comes before the lack of seats, since
    /// it also closes the waitlist.
    package func unavailableReasonForGuests(at now: Instant) -> UnavailableReason? {
        guard details.isBookable else { return .notBookable }
        return policy.obstacle(at: now) ?? unavailableReason(at: now) ?? (isInCourse ? .courseOnly : nil)
    }

    package func requireOutsideCourses() throws(Refusal) {
        if isInCourse { throw .courseOnly }
    }

    /// The tests that a guest must pass besides those of `admission`.
    package func requireOpenToGuests(partySize: Int, at now: Instant) throws(Refusal) {
        var check = Validation()
        _ = check.number(partySize, "seats", in: 1...details.maxPartySize)
        try check.requireValid()
        if details.isBookable, let obstacle = policy.obstacle(at: now) { throw .eventNotSelectable(obstacle) }
    }
}

/// An instant, or a whole day, which is kept as its start in UTC.
package struct DateOrTime: Equatable, Sendable {
    package let instant: Instant
    package let isAllDay: Bool

    package init(instant: Instant, isAllDay: Bool) {
        self.instant = instant
        self.isAllDay = isAllDay
    }

    package init(_ day: Day) { self.init(instant: day.start, isAllDay: true) }

    /// A whole day starts at its midnight in `zone`.
    package func start(in zone: Zone) -> Instant { isAllDay ? zone.start(of: Day(instant)) : instant }

    /// What a wall clock in `zone` shows then. A day is its own midnight everywhere.
    package func localTime(in zone: Zone) -> LocalTime {
        isAllDay ? LocalTime(milliseconds: instant.milliseconds) : zone.localTime(at: instant)
    }
}

/// What a wall clock and a calendar show, in no particular zone. It stops at the ends of the years 0001 to 9999.
package struct LocalTime: Hashable, Comparable, Sendable {
    private let inUTC: Instant

    package init(milliseconds: Int64) { inUTC = Instant(milliseconds: milliseconds) }

    /// A `timeOfDay` that is negative, or a day or more, carries over into another day.
    package init(day: Day, timeOfDay: Duration) {
        let longest = Instant.latest - Instant.earliest
        inUTC = day.start + min(max(timeOfDay, .zero - longest), longest)
    }

    /// Since 1970-01-01T00:00:00, as though in UTC.
    package var milliseconds: Int64 { inUTC.milliseconds }

    package var day: Day { Day(inUTC) }

    /// What the clock shows, which on the day of a clock change is not the time since midnight.
    package var timeOfDay: Duration { inUTC - day.start }

    var droppingFraction: LocalTime { LocalTime(milliseconds: inUTC.droppingFraction.milliseconds) }

    /// On the wall clock, whatever a clock change does in between.
    static func + (time: LocalTime, duration: Duration) -> LocalTime {
        LocalTime(milliseconds: time.milliseconds + duration.milliseconds)
    }

    static func - (end: LocalTime, start: LocalTime) -> Duration { end.inUTC - start.inUTC }

    package static func < (left: LocalTime, right: LocalTime) -> Bool { left.inUTC < right.inUTC }
}

extension LocalTime: CustomStringConvertible {
    /// In whole seconds: `2031-03-04T18:00:00`.
    package var description: String { String(decoding: inUTC.description.utf8.dropLast(), as: UTF8.self) }
}

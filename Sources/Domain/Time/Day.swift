/// A day of the proleptic Gregorian calendar, in the years 0001 to 9999. Arithmetic stops at those ends.
package struct Day: Hashable, Comparable, Sendable {
    package let year: Int
    package let month: Int
    package let day: Int

    /// Fails for a day that the calendar does not have, such as February 30.
    package init?(year: Int, month: Int, day: Int) {
        guard (1...9999).contains(year), (1...12).contains(month) else { return nil }
        let length = Self.daysBefore(month: month + 1, in: year) - Self.daysBefore(month: month, in: year)
        guard (1...length).contains(day) else { return nil }
        self.year = year
        self.month = month
        self.day = day
    }

    /// The day in UTC on which `instant` falls.
    package init(_ instant: Instant) {
        let days = Int((instant.milliseconds - Instant.earliest.milliseconds) / Self.milliseconds)
        // Both estimates are right or one too low: 400 years have 146,097 days, and a month at most 31.
        var year = days * 400 / 146_097 + 1
        if Self.daysBefore(year: year + 1) <= days { year += 1 }
        let dayOfYear = days - Self.daysBefore(year: year)
        var month = dayOfYear / 31 + 1
        if Self.daysBefore(month: month + 1, in: year) <= dayOfYear { month += 1 }
        self.year = year
        self.month = month
        self.day = dayOfYear - Self.daysBefore(month: month, in: year) + 1
    }

    package init(number: Int) {
        let number = min(max(number, Self.numbers.lowerBound), Self.numbers.upperBound)
        self.init(Instant(milliseconds: Int64(number) * Self.milliseconds))
    }

    /// Days since 1970-01-01.
    package var number: Int { Self.number(year: year, month: month) + day - 1 }

    /// Midnight in UTC.
    package var start: Instant { Instant(milliseconds: Int64(number) * Self.milliseconds) }

    package var weekday: Weekday { Weekday(dayNumber: number) }

    package func adding(days: Int) -> Day {
        Day(number: number + min(max(days, -Self.numbers.count), Self.numbers.count))
    }

    package static func < (left: Day, right: Day) -> Bool {
        (left.year, left.month, left.day) < (right.year, right.month, right.day)
    }

    static let milliseconds: Int64 = 86_400_000
    static let numbers: ClosedRange<Int> = -719_162...2_932_896

    /// The `number` of a month's first day. Month 13 is the next January, and years start at -399.
    static func number(year: Int, month: Int) -> Int {
        daysBefore(year: year + 400) - 146_097 + daysBefore(month: month, in: year) + numbers.lowerBound
    }

    static func isLeap(year: Int) -> Bool { year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) }

    private static func daysBefore(year: Int) -> Int {
        let past = UInt32(truncatingIfNeeded: year - 1)
        return Int(past &* 365 &+ past / 4 &- past / 100 &+ past / 400)
    }

    /// Inlined, since every instant in a reply goes through it.
    @inline(__always)
    private static func daysBefore(month: Int, in year: Int) -> Int {
        // Months from March on follow a pattern of 153 days in five.
        month <= 2 ? (month - 1) * 31 : (153 * (month - 3) + 2) / 5 + (isLeap(year: year) ? 60 : 59)
    }
}

extension Day: CustomStringConvertible {
    /// Like `2031-03-04`.
    package var description: String { String(decoding: start.description.utf8.prefix(10), as: UTF8.self) }
}

extension LocalTime {
    var hoursAndMinutes: String { String(decoding: description.utf8.dropFirst(11).prefix(5), as: UTF8.self) }
}

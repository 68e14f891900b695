/// A day of the proleptic Gregorian calendar.
struct Day {
    let year: Int
    let month: Int
    let day: Int

    /// Fails for a day that the calendar does not have, such as February 30.
    init?(year: Int, month: Int, day: Int) {
        guard (1...9999).contains(year), (1...12).contains(month) else { return nil }
        let length = Self.daysBefore(month: month + 1, in: year) - Self.daysBefore(month: month, in: year)
        guard (1...length).contains(day) else { return nil }
        (self.year, self.month, self.day) = (year, month, day)
    }

    /// The day in UTC on which `instant` falls.
    init(_ instant: Instant) {
        let days = Int((instant.milliseconds - Instant.earliest.milliseconds) / Self.milliseconds)
        // Both estimates are right or one too low: 400 years have 146,097 days, and a month at most 31.
        var year = days * 400 / 146_097 + 1
        if Self.daysBefore(year: year + 1) <= days { year += 1 }
        let dayOfYear = days - Self.daysBefore(year: year)
        var month = dayOfYear / 31 + 1
        if Self.daysBefore(month: month + 1, in: year) <= dayOfYear { month += 1 }
        (self.year, self.month, self.day) = (
            year, month, dayOfYear - Self.daysBefore(month: month, in: year) + 1
        )
    }

    /// Midnight in UTC.
    var start: Instant {
        let days = Self.daysBefore(year: year) + Self.daysBefore(month: month, in: year) + day - 1
        return Instant(milliseconds: Instant.earliest.milliseconds + Int64(days) * Self.milliseconds)
    }

    static let milliseconds: Int64 = 86_400_000

    private static func daysBefore(year: Int) -> Int {
        let past = year - 1
        return past * 365 + past / 4 - past / 100 + past / 400
    }

    private static func daysBefore(month: Int, in year: Int) -> Int {
        let isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
        // Months from March on follow a pattern of 153 days in five.
        return month <= 2 ? (month - 1) * 31 : (153 * (month - 3) + 2) / 5 + (isLeap ? 60 : 59)
    }
}

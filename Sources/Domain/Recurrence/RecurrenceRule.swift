/// The days on which something repeats: a subset of RFC 5545, section 3.3.10.
///
/// Two spellings of one rule are not equal, since `text` is what is stored and shown.
package struct RecurrenceRule: Equatable, Sendable {
    enum Frequency: String {
        case daily = "DAILY"
        case weekly = "WEEKLY"
        case monthly = "MONTHLY"
        case yearly = "YEARLY"
    }

    /// Each is inclusive.
    enum End: Equatable {
        case day(Day)
        case localTime(LocalTime)
        case instant(Instant)
    }

    /// An entry of `BYDAY`. With no `ordinal`, it is every such weekday.
    struct NthWeekday: Hashable {
        let weekday: Weekday
        var ordinal: Int?
    }

    package static let daily: RecurrenceRule = RecurrenceRule(text: "daily")

    /// As typed, less white space at either end.
    package let text: String
    /// `COUNT`. One above a billion, which is more than there are days, is a billion.
    package internal(set) var count: Int?

    var frequency: Frequency = .daily
    var interval: Int = 1
    var until: End?
    var weekStart: Weekday = .monday

    // An empty set is a part that was not given. Negative numbers count from the end.
    var weekdays: Set<NthWeekday> = []
    var monthDays: Set<Int> = []
    var months: Set<Int> = []
    var positions: Set<Int> = []

    /// Whether a month too short for the start's day has its last day instead.
    var takesLastDayOfShortMonths: Bool = false

    /// Whether the ordinals of `weekdays` count within a month, and not a year.
    var countsWeekdaysByMonth: Bool { frequency == .monthly || !months.isEmpty }

    /// The days of the occurrences in order, each to be taken at `start`'s time of day. A start that does not
    /// fit the rule is no occurrence. The sequence always ends, at the latest with the year 9999.
    ///
    /// `COUNT` counts from `start`, whatever `notBefore` leaves out. Only an `UNTIL` in UTC depends on `zone`.
    package func occurrences(
        from start: LocalTime, in zone: Zone, notBefore: Day? = nil, ignoringCount: Bool = false
    ) -> Occurrences {
        Occurrences(
            of: self, start: start.day, notBefore: notBefore ?? start.day,
            lastDayNumber: lastDayNumber(at: start.timeOfDay, in: zone), count: ignoringCount ? nil : count)
    }

    private func lastDayNumber(at timeOfDay: Duration, in zone: Zone) -> Int {
        switch until {
        case nil:
            return Day.numbers.upperBound
        case .day(let day):
            return day.number
        case .localTime(let time):
            return time.day.number - (timeOfDay > time.timeOfDay ? 1 : 0)
        case .instant(let instant):
            // Offsets are less than a day, so the answer is near the day in UTC.
            let days: [Day] = (-2...1).map { Day(instant).adding(days: $0) }
            let last: Day? = days.last {
                zone.instant(at: LocalTime(day: $0, timeOfDay: timeOfDay)) <= instant
            }
            return last?.number ?? Day.numbers.lowerBound - 1
        }
    }
}

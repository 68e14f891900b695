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

    /// As typed, but without what RFC 5545 does not allow.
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

    /// The occurrences of something that is counted from the day on which it was last done.
    ///
    /// A rule that names no day, or only a date with a fallback for short months, takes the day of `start`. Where
    /// it has one day in each of its periods and skips some, the period of `start` has just had its turn.
    package func occurrences(afterCompletionAt start: LocalTime, in zone: Zone) -> Occurrences {
        var rule = self
        if isOnOneDate {
            rule.monthDays = []
            rule.positions = []
            rule.months = frequency == .yearly && !monthDays.isEmpty ? [] : months
            rule.takesLastDayOfShortMonths = true
        }
        let hasOneDay = rule.weekdays.count + rule.monthDays.count == 1 || rule.positions.count == 1
        let isOncePerPeriod =
            hasOneDay
            && (frequency == .weekly || rule.weekdays.allSatisfy { $0.ordinal != nil }
                || !rule.positions.isEmpty)
        let first = interval > 1 && isOncePerPeriod ? startOfPeriod(after: start.day) : start.day
        return rule.occurrences(from: start, in: zone, notBefore: first, ignoringCount: true)
    }

    /// Whether it means "on this date", as `FREQ=MONTHLY` does, and `BYMONTHDAY=28,29,30;BYSETPOS=-1` for the 30th.
    private var isOnOneDate: Bool {
        guard frequency == .monthly || frequency == .yearly, weekdays.isEmpty else { return false }
        return monthDays.isEmpty
            ? months.isEmpty : positions == [-1] && (29...31).contains { monthDays == Set(28...$0) }
    }

    private func startOfPeriod(after day: Day) -> Day {
        switch frequency {
        case .daily: day.adding(days: 1)
        case .weekly: day.adding(days: 7 - weekStart.days(until: day.weekday))
        case .monthly: Day(number: Month(day).days.upperBound)
        case .yearly: Day(number: Day.number(year: day.year, month: 13))
        }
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

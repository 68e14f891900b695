/// The days that a rule's `BY` parts select, whatever its interval and its end.
///
/// They depend only on whether a year is a leap year and on the weekday that it begins with, so each of those
/// fourteen kinds of year is worked out once, when it is first met.
struct DaySelection {
    private var rule: RecurrenceRule
    /// Twelve for each kind of year.
    private var masks: [DayMask?] = Array(repeating: nil, count: 14 * 12)

    /// What the rule leaves open comes from `start`.
    init(of rule: RecurrenceRule, start: Day) {
        self.rule = rule
        guard rule.weekdays.isEmpty, rule.monthDays.isEmpty else { return }
        switch rule.frequency {
        case .daily: break
        case .weekly: self.rule.weekdays = [RecurrenceRule.NthWeekday(weekday: start.weekday)]
        case .monthly, .yearly: self.rule.monthDays = [start.day]
        }
        if rule.frequency == .yearly, rule.months.isEmpty { self.rule.months = [start.month] }
        if rule.takesLastDayOfShortMonths {
            self.rule.monthDays = [start.day, -1]
            self.rule.positions = [1]
        }
    }

    mutating func days(in month: Month) -> DayMask {
        let newYear: Weekday = Weekday(dayNumber: Day.number(year: month.year, month: 1))
        let january: Int = (newYear.rawValue + (Day.isLeap(year: month.year) ? 7 : 0)) * 12
        if let known = masks[january + month.number - 1] { return known }
        // The calendar repeats every 400 years, and this twin has neighbours even where year 1 or 9999 has none.
        let year: [DayMask] = days(inYear: 2000 + month.year % 400)
        masks.replaceSubrange(january..<january + 12, with: year.lazy.map(Optional.some))
        return year[month.number - 1]
    }

    private func days(inYear year: Int) -> [DayMask] {
        // `BYSETPOS` counts in whole weeks, also those that reach into another year.
        let numbers: Range<Int> = Day.number(year: year, month: 1) - 6..<Day.number(year: year, month: 13) + 6
        var rest: ArraySlice<Day> = numbers.map(Day.init(number:)).filter(matches)[...]
        var masks: [DayMask] = Array(repeating: 0, count: 12)
        while let current = rest.first.map(period) {
            let set: ArraySlice<Day> = rest.prefix { period(of: $0) == current }
            rest = rest.dropFirst(set.count)
            for (index, day) in set.enumerated()
            where day.year == year && rule.positions.admits(index: index, of: set.count) {
                masks[day.month - 1] |= 1 << (day.day - 1)
            }
        }
        return masks
    }

    /// Equal for the days among which `BYSETPOS` chooses.
    private func period(of day: Day) -> Int {
        switch rule.frequency {
        case .daily: day.number
        case .weekly: day.number - rule.weekStart.days(until: day.weekday)
        case .monthly: day.year * 12 + day.month
        case .yearly: day.year
        }
    }

    private func matches(_ day: Day) -> Bool {
        (rule.months.isEmpty || rule.months.contains(day.month))
            && rule.monthDays.admits(index: day.day - 1, of: Month(day).days.count)
            && (rule.weekdays.isEmpty || matchesWeekday(day))
    }

    private func matchesWeekday(_ day: Day) -> Bool {
        func has(_ ordinal: Int?) -> Bool {
            rule.weekdays.contains(RecurrenceRule.NthWeekday(weekday: day.weekday, ordinal: ordinal))
        }
        let days: Range<Int> =
            rule.countsWeekdaysByMonth
            ? Month(day).days : Day.number(year: day.year, month: 1)..<Day.number(year: day.year, month: 13)
        return has(nil) || has((day.number - days.lowerBound) / 7 + 1)
            || has(-((days.upperBound - 1 - day.number) / 7 + 1))
    }
}

extension Set<Int> {
    /// Whether these ordinals, if there are any, name the element at `index` from either end.
    fileprivate func admits(index: Int, of count: Int) -> Bool {
        isEmpty || contains(index + 1) || contains(index - count)
    }
}

/// The days on which a rule occurs, found as they are asked for.
///
/// It goes month by month, with a few operations on a `DayMask` for each. The calendar has 120,000 months, which
/// bounds the work for any rule, even one that never occurs.
package struct Occurrences: Sequence, IteratorProtocol, Sendable {
    private var selection: DaySelection
    private let periods: ActivePeriods
    private let start: Int
    private var notBefore: Int
    private let last: Int
    private var remaining: Int
    private var nextMonth: Month

    /// What is still to come of the month that begins on the day numbered `pendingStart`.
    private var pending: DayMask = 0
    private var pendingStart: Int = 0

    init(of rule: RecurrenceRule, start: Day, notBefore: Day, lastDayNumber: Int, count: Int?) {
        selection = DaySelection(of: rule, start: start)
        periods = ActivePeriods(of: rule, start: start)
        self.start = start.number
        self.notBefore = notBefore.number
        last = lastDayNumber
        remaining = count ?? .max
        // The months before `notBefore` matter only if their days count.
        nextMonth = Month(count == nil ? Swift.max(start, notBefore) : start)
    }

    package var first: Day? {
        var rest = self
        return rest.next()
    }

    package mutating func next() -> Day? {
        while pending == 0, remaining > 0, nextMonth.days.lowerBound <= last { advance() }
        guard pending != 0, remaining > 0 else { return nil }
        let day = Day(number: pendingStart + pending.trailingZeroBitCount)
        pending &= pending - 1
        remaining -= 1
        return day
    }

    /// Finds, in one pass, which of `days` are occurrences.
    func intersection(_ days: [Day]) -> Set<Day> {
        var rest = self
        var found: Set<Day> = []
        var reached: Day?
        for day in days.sorted() {
            if reached.map({ $0 < day }) ?? true {
                rest.skip(to: day)
                guard let next = rest.next() else { break }
                reached = next
            }
            if reached == day { found.insert(day) }
        }
        return found
    }

    private mutating func skip(to day: Day) {
        let passed = pending & ~(DayMask.max << Swift.max(day.number - pendingStart, 0))
        remaining -= passed.nonzeroBitCount
        pending = pending & ~passed
        notBefore = Swift.max(notBefore, day.number)
    }

    private mutating func advance() {
        let month = nextMonth
        nextMonth = month.next
        let active = periods.days(in: month)
        guard active != 0 else { return }
        let days =
            active & selection.days(in: month) & ~month.mask(before: start) & month.mask(before: last + 1)
        remaining -= (days & month.mask(before: notBefore)).nonzeroBitCount
        pending = days & ~month.mask(before: notBefore)
        pendingStart = month.days.lowerBound
    }
}

/// Some days of a month. The lowest bit is the first day.
typealias DayMask = UInt32

extension Month {
    fileprivate func mask(before dayNumber: Int) -> DayMask {
        ~(DayMask.max << max(dayNumber - days.lowerBound, 0))
    }
}

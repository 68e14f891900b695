/// The days, weeks, months or years that `INTERVAL` does not skip, counted from the one that holds the start.
struct ActivePeriods {
    private let countsMonths: Bool

    // In days or in months: a period of `length` begins at `origin`, and again after each `stride`.
    private let origin: Int
    private let length: Int
    private let stride: Int

    /// The active days of a month that begins with an active period.
    private let pattern: DayMask

    init(of rule: RecurrenceRule, start: Day) {
        let (countsMonths, origin, length): (Bool, Int, Int) =
            switch rule.frequency {
            case .daily: (false, start.number, 1)
            case .weekly: (false, start.number - rule.weekStart.days(until: start.weekday), 7)
            case .monthly: (true, start.year * 12 + start.month, 1)
            case .yearly: (true, start.year * 12 + 1, 12)
            }
        let stride = length * rule.interval
        self.countsMonths = countsMonths
        self.origin = origin
        self.length = length
        self.stride = stride
        pattern = (0..<DayMask.bitWidth).reduce(0) { $1 % stride < length ? $0 | 1 << $1 : $0 }
    }

    /// Bits beyond the month's end may be set.
    func days(in month: Month) -> DayMask {
        let remainder: Int =
            ((countsMonths ? month.year * 12 + month.number : month.days.lowerBound) - origin) % stride
        let phase = remainder < 0 ? remainder + stride : remainder
        if countsMonths { return phase < length ? .max : 0 }
        let restOfCurrentPeriod = ~(DayMask.max << length) >> phase
        return restOfCurrentPeriod | pattern << (stride - phase)
    }
}

/// The offsets that a `TZ` string gives, such as `CET-1CEST,M3.5.0,M10.5.0/3`. They are in seconds east of UTC.
struct POSIXZoneRule: Equatable {
    /// Its offset may be below the standard one, as Ireland's is.
    struct DaylightSaving: Equatable {
        let offset: Int
        let start: ClockChange
        let end: ClockChange
    }

    struct ClockChange: Equatable {
        let day: DayOfYear
        /// Seconds after that day's midnight, on the clock before the change. Up to a week either way.
        let time: Int

        func unixTime(in year: Int, offset: Int) -> Int { day.number(in: year) * 86_400 + time - offset }
    }

    enum DayOfYear: Equatable {
        /// `Jn`: from 1, and February 29 is never counted.
        case julian(Int)
        /// `n`: from 0.
        case zeroBased(Int)
        /// `Mm.w.d`: week 5 is the last.
        case weekday(Weekday, week: Int, month: Int)

        func number(in year: Int) -> Int {
            switch self {
            case .julian(let day):
                return day < 60
                    ? Day.number(year: year, month: 1) + day - 1 : Day.number(year: year, month: 3) + day - 60
            case .zeroBased(let day):
                return Day.number(year: year, month: 1) + day
            case .weekday(let weekday, let week, let month):
                let days: Range<Int> = Month(year: year, number: month).days
                let first: Int = days.lowerBound + Weekday(dayNumber: days.lowerBound).days(until: weekday)
                let day: Int = first + (week - 1) * 7
                return days.contains(day) ? day : day - 7
            }
        }
    }

    let standardOffset: Int
    let saving: DaylightSaving?

    func span(at time: Int) -> OffsetSpan {
        guard let saving else { return OffsetSpan(offset: standardOffset, end: .max) }
        // A year's saving may start about a week before the year does, and may end in the next.
        func start(in year: Int) -> Int { saving.start.unixTime(in: year, offset: standardOffset) }
        var year: Int = Day(Instant(milliseconds: Int64(time) * 1000)).year
        var last = start(in: year)
        var next = start(in: year + 1)
        while time < last { (year, last, next) = (year - 1, start(in: year - 1), last) }
        while next <= time { (year, last, next) = (year + 1, next, start(in: year + 2)) }
        var end: Int = saving.end.unixTime(in: year, offset: saving.offset)
        if end < last { end = saving.end.unixTime(in: year + 1, offset: saving.offset) }
        return time < end
            ? OffsetSpan(offset: saving.offset, end: end) : OffsetSpan(offset: standardOffset, end: next)
    }
}

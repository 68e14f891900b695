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
                let days = Month(year: year, number: month).days
                let first = days.lowerBound + Weekday(dayNumber: days.lowerBound).days(until: weekday)
                let day = first + (week - 1) * 7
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
        var year = Day(Instant(milliseconds: Int64(time) * 1000)).year
        var last = start(in: year)
        var next = start(in: year + 1)
        while time < last { (year, last, next) = (year - 1, start(in: year - 1), last) }
        while next <= time { (year, last, next) = (year + 1, next, start(in: year + 2)) }
        var end = saving.end.unixTime(in: year, offset: saving.offset)
        if end < last { end = saving.end.unixTime(in: year + 1, offset: saving.offset) }
        return time < end
            ? OffsetSpan(offset: saving.offset, end: end) : OffsetSpan(offset: standardOffset, end: next)
    }
}

extension POSIXZoneRule {
    /// Reads the grammar of RFC 8536, section 3.3. Saving with no dates fails: POSIX leaves them to the system.
    init?(parsing bytes: ArraySlice<UInt8>) {
        var text = ByteScanner(bytes)
        guard text.skipAbbreviation(), let standard = text.offset() else { return nil }
        if text.isAtEnd {
            self.init(standardOffset: standard, saving: nil)
            return
        }
        guard text.skipAbbreviation(),
            let offset = text.rest.first == UInt8(ascii: ",") ? standard + 3600 : text.offset(),
            OffsetTable.offsets.contains(offset),
            let start = text.clockChange(), let end = text.clockChange(), text.isAtEnd
        else { return nil }
        self.init(standardOffset: standard, saving: DaylightSaving(offset: offset, start: start, end: end))
    }
}

extension ByteScanner {
    fileprivate mutating func skipAbbreviation() -> Bool {
        let isQuoted = skip("<")
        let name = take {
            ("A"..."Z").contains($0) || ("a"..."z").contains($0)
                || (isQuoted && (("0"..."9").contains($0) || $0 == "+" || $0 == "-"))
        }
        return name.count >= 3 && (!isQuoted || skip(">"))
    }

    /// POSIX counts westwards.
    fileprivate mutating func offset() -> Int? {
        seconds().flatMap { OffsetTable.offsets.contains(-$0) ? -$0 : nil }
    }

    fileprivate mutating func clockChange() -> POSIXZoneRule.ClockChange? {
        guard skip(","), let day = dayOfYear(), let time = skip("/") ? seconds() : 7200 else { return nil }
        return POSIXZoneRule.ClockChange(day: day, time: time)
    }

    private mutating func dayOfYear() -> POSIXZoneRule.DayOfYear? {
        if skip("J") { return number(in: 1...365).map { .julian($0) } }
        guard skip("M") else { return number(in: 0...365).map { .zeroBased($0) } }
        guard let month = number(in: 1...12), skip("."), let week = number(in: 1...5), skip("."),
            let sinceSunday = number(in: 0...6), let weekday = Weekday(rawValue: (sinceSunday + 6) % 7)
        else { return nil }
        return .weekday(weekday, week: week, month: month)
    }

    /// `[+-]h[:mm[:ss]]`
    private mutating func seconds() -> Int? {
        let sign = sign()
        guard let hours = number(in: 0...167), let minutes = skip(":") ? number(in: 0...59) : 0,
            let seconds = skip(":") ? number(in: 0...59) : 0
        else { return nil }
        return sign * ((hours * 60 + minutes) * 60 + seconds)
    }
}

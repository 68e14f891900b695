extension POSIXZoneRule {
    /// Reads the grammar of RFC 8536, section 3.3. Saving with no dates fails: POSIX leaves them to the system.
    init?(parsing bytes: ArraySlice<UInt8>) {
        var text: ByteScanner = ByteScanner(bytes)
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
        let isQuoted: Bool = skip("<")
        let name: ArraySlice<UInt8> = take {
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
        let sign: Int = sign()
        guard let hours = number(in: 0...167), let minutes = skip(":") ? number(in: 0...59) : 0,
            let seconds = skip(":") ? number(in: 0...59) : 0
        else { return nil }
        return sign * ((hours * 60 + minutes) * 60 + seconds)
    }
}

// The pieces of a recurrence rule that is written in capitals.
extension ByteScanner {
    private static let weekdayNames: [String] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]

    /// With its `=`. A pasted property such as `DTSTART:` is refused by name too.
    mutating func partName() throws(RuleFault) -> RulePart {
        let name: String = word()
        guard let part = RulePart(rawValue: name) else {
            throw !name.isEmpty && (skip("=") || skip(":")) ? .unsupportedPart(name) : .malformed
        }
        guard skip("=") else { throw .invalidValue(part) }
        return part
    }

    mutating func word() -> String {
        String(decoding: take { ("A"..."Z").contains($0) || $0 == "-" }, as: UTF8.self)
    }

    mutating func list<Element: Hashable>(of read: (inout ByteScanner) -> Element?) -> Set<Element>? {
        var elements: Set<Element> = []
        repeat {
            guard let element = read(&self) else { return nil }
            elements.insert(element)
        } while skip(",")
        return elements
    }

    /// Never zero. A negative one counts from the end.
    mutating func ordinal(upTo limit: Int) -> Int? {
        let sign: Int = sign()
        return number(in: 1...limit).map { sign * $0 }
    }

    mutating func weekday() -> Weekday? {
        zip(Weekday.allCases, Self.weekdayNames).first { skip($1) }?.0
    }

    mutating func nthWeekday() -> RecurrenceRule.NthWeekday? {
        if let weekday = weekday() { return RecurrenceRule.NthWeekday(weekday: weekday) }
        guard let ordinal = ordinal(upTo: 53), let weekday = weekday() else { return nil }
        return RecurrenceRule.NthWeekday(weekday: weekday, ordinal: ordinal)
    }

    /// `20310304`, `20310304T180000` or `20310304T180000Z`. A leap second is read as the second before it.
    mutating func ruleEnd() -> RecurrenceRule.End? {
        guard let year = digits(4, upTo: 9999), let month = digits(2, upTo: 12),
            let day = digits(2, upTo: 31).flatMap({ Day(year: year, month: month, day: $0) })
        else { return nil }
        guard skip("T") else { return .day(day) }
        guard let hour = digits(2, upTo: 23), let minute = digits(2, upTo: 59),
            let second = digits(2, upTo: 60)
        else { return nil }
        let time: Duration = .seconds((hour * 60 + minute) * 60 + min(second, 59))
        return skip("Z") ? .instant(day.start + time) : .localTime(LocalTime(day: day, timeOfDay: time))
    }

    private mutating func digits(_ count: Int, upTo limit: Int) -> Int? {
        guard var field = take(count).map(ByteScanner.init), let value = field.number(in: 0...limit) else {
            return nil
        }
        return field.isAtEnd ? value : nil
    }
}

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
            let last = days.last {
                zone.instant(at: LocalTime(day: $0, timeOfDay: timeOfDay)) <= instant
            }
            return last?.number ?? Day.numbers.lowerBound - 1
        }
    }
}

extension RecurrenceRule {
    /// Of a rule without its end, so that ending it, or writing its end in full, never makes it too long to read.
    static let byteLimit: Int = 500

    private static let shortForms: [String: String] = [
        "DAILY": "FREQ=DAILY", "WEEKDAYS": "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", "WEEKLY": "FREQ=WEEKLY",
        "MONTHLY": "FREQ=MONTHLY", "YEARLY": "FREQ=YEARLY",
    ]

    /// Reads a rule, with or without `RRULE:`, or one of the short words, in any letter case.
    ///
    /// Whether a rule ever occurs depends on its start, so that is for `occurrences` to tell.
    package init(parsing typed: String) throws(RuleFault) {
        guard typed.utf8.count <= 2 * Self.byteLimit else { throw .tooLong }
        guard typed.trimmed.utf8.allSatisfy(Unicode.ASCII.isASCII) else { throw .malformed }
        text = typed.split(separator: ";").map { Self.tidied(String($0).trimmed) }.filter { !$0.isEmpty }
            .joined(separator: ";")
        let capitals = text.uppercased()
        // Each stored rule is read through here, so only a long one is taken apart for this.
        if capitals.utf8.count > Self.byteLimit {
            let pattern = Self.partsWithoutEnd(of: capitals).joined(separator: ";")
            guard pattern.utf8.count <= Self.byteLimit else { throw .tooLong }
        }
        takesLastDayOfShortMonths = capitals == "MONTHLY" || capitals == "YEARLY"

        var scanner = ByteScanner(ArraySlice((Self.shortForms[capitals] ?? capitals).utf8))
        _ = scanner.skip("RRULE:")
        var seen: Set<RulePart> = []
        repeat {
            let part = try scanner.partName()
            guard seen.insert(part).inserted else { throw .repeatedPart(part) }
            try read(part, from: scanner.take { $0 != ";" })
        } while scanner.skip(";")
        guard seen.contains(.frequency) else { throw .missingFrequency }
        try checkCombination()
    }

    private static func partsWithoutEnd(of capitals: String) -> [String] {
        capitals.split { $0 == ";" || $0 == ":" }.map(String.init).filter {
            $0 != "RRULE" && !$0.hasPrefix("COUNT=") && !$0.hasPrefix("UNTIL=")
        }
    }

    /// Writes an `UNTIL` in the RFC's form, if it is a date in any other.
    private static func tidied(_ part: String) -> String {
        let name = part.prefix { $0 != "=" }
        guard name.uppercased().hasSuffix("UNTIL"),
            let date = try? TypedDate(parsing: String(part.dropFirst(name.count + 1)))
        else { return part }
        let end =
            switch date {
            case .day(let day): day.description
            case .localTime, .relative: date.clock.description
            case .instant(let instant, _): instant.description
            }
        return "\(name)=\(end.filter { $0 != "-" && $0 != ":" })"
    }

    private mutating func read(_ part: RulePart, from bytes: ArraySlice<UInt8>) throws(RuleFault) {
        func value<Value>(_ read: (inout ByteScanner) -> Value?) throws(RuleFault) -> Value {
            var scanner = ByteScanner(bytes)
            guard let value = read(&scanner), scanner.isAtEnd else { throw .invalidValue(part) }
            return value
        }
        switch part {
        case .frequency: frequency = try value { Frequency(rawValue: $0.word()) }
        case .interval: interval = try value { $0.number(in: 1...Int.max) }
        case .count: count = try value { $0.number(in: 1...Int.max) }
        case .until: until = try value { $0.ruleEnd() }
        case .weekdays: weekdays = try value { $0.list { $0.nthWeekday() } }
        case .monthDays: monthDays = try value { $0.list { $0.ordinal(upTo: 31) } }
        case .months: months = try value { $0.list { $0.number(in: 1...12) } }
        case .positions: positions = try value { $0.list { $0.ordinal(upTo: 366) } }
        case .weekStart: weekStart = try value { $0.weekday() }
        }
    }

    private func checkCombination() throws(RuleFault) {
        let ordinals = weekdays.compactMap(\.ordinal)
        if count != nil, until != nil { throw .countWithUntil }
        if !ordinals.isEmpty, frequency == .daily || frequency == .weekly { throw .misplacedOrdinal }
        if countsWeekdaysByMonth, ordinals.contains(where: { abs($0) > 5 }) { throw .ordinalBeyondMonth }
        if !monthDays.isEmpty, frequency == .weekly { throw .weeklyMonthDay }
        if !positions.isEmpty, weekdays.isEmpty, monthDays.isEmpty, months.isEmpty { throw .positionAlone }
    }
}

// The two halves of a rule that is split.
extension RecurrenceRule {
    /// The same days, up to `last`.
    func ending(on last: Day, from start: Day) -> RecurrenceRule {
        rewritten(from: start, endingWith: "UNTIL=" + last.description.filter { $0 != "-" })
    }

    /// The rule for a series that starts with this one's first occurrence on or after `day`.
    func continuing(from start: LocalTime, in zone: Zone, skipping day: Day) -> RecurrenceRule {
        guard let count else {
            return takesLastDayOfShortMonths && start.day.day > 28
                ? rewritten(from: start.day, endingWith: nil) : self
        }
        let skipped = occurrences(from: start, in: zone).lazy.prefix { $0 < day }.count { _ in true }
        return counting(to: count - skipped, from: start.day)
    }

    func counting(to count: Int, from start: Day) -> RecurrenceRule {
        rewritten(from: start, endingWith: "COUNT=\(count)")
    }

    /// A short word takes no further part, and what it takes from the start is lost with that, so it is spelled out.
    private func rewritten(from start: Day, endingWith end: String?) -> RecurrenceRule {
        let capitals = text.uppercased()
        var parts = Self.partsWithoutEnd(of: Self.shortForms[capitals] ?? capitals)
        if takesLastDayOfShortMonths, start.day > 28 {
            if frequency == .yearly { parts.append("BYMONTH=\(start.month)") }
            parts += [
                "BYMONTHDAY=" + (28...start.day).map(String.init).joined(separator: ","), "BYSETPOS=-1",
            ]
        }
        return (try? RecurrenceRule(parsing: (parts + [end].compactMap(\.self)).joined(separator: ";")))
            ?? self
    }
}

// The pieces of a recurrence rule that is written in capitals.
extension ByteScanner {

    /// With its `=`. A pasted property such as `DTSTART:` is refused by name too.
    fileprivate mutating func partName() throws(RuleFault) -> RulePart {
        let name = word()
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
        let sign = sign()
        return number(in: 1...limit).map { sign * $0 }
    }

    mutating func weekday() -> Weekday? {
        Weekday.allCases.first { skip($0.ruleName) }
    }

    fileprivate mutating func nthWeekday() -> RecurrenceRule.NthWeekday? {
        if let weekday = weekday() { return RecurrenceRule.NthWeekday(weekday: weekday) }
        guard let ordinal = ordinal(upTo: 53), let weekday = weekday() else { return nil }
        return RecurrenceRule.NthWeekday(weekday: weekday, ordinal: ordinal)
    }

    /// `20310304`, `20310304T180000` or `20310304T180000Z`. A leap second is read as the second before it.
    fileprivate mutating func ruleEnd() -> RecurrenceRule.End? {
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

extension RecurrenceRule {
    static let byteLimit: Int = 500

    private static let shortForms: [String: String] = [
        "DAILY": "FREQ=DAILY", "WEEKDAYS": "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", "WEEKLY": "FREQ=WEEKLY",
        "MONTHLY": "FREQ=MONTHLY", "YEARLY": "FREQ=YEARLY",
    ]

    /// Reads a rule, with or without `RRULE:`, or one of the short words, in any letter case.
    ///
    /// Whether a rule ever occurs depends on its start, so that is for `occurrences` to tell.
    package init(parsing typed: String) throws(RuleFault) {
        guard typed.utf8.count <= Self.byteLimit else { throw .tooLong }
        guard typed.trimmed.utf8.allSatisfy(Unicode.ASCII.isASCII) else { throw .malformed }
        text = typed.split(separator: ";").map { Self.tidied(String($0).trimmed) }.filter { !$0.isEmpty }
            .joined(separator: ";")
        let capitals: String = text.uppercased()
        takesLastDayOfShortMonths = capitals == "MONTHLY" || capitals == "YEARLY"

        var scanner: ByteScanner = ByteScanner(ArraySlice((Self.shortForms[capitals] ?? capitals).utf8))
        _ = scanner.skip("RRULE:")
        var seen: Set<RulePart> = []
        repeat {
            let part: RulePart = try scanner.partName()
            guard seen.insert(part).inserted else { throw .repeatedPart(part) }
            try read(part, from: scanner.take { $0 != ";" })
        } while scanner.skip(";")
        guard seen.contains(.frequency) else { throw .missingFrequency }
        try checkCombination()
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
            var scanner: ByteScanner = ByteScanner(bytes)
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
        let ordinals: [Int] = weekdays.compactMap(\.ordinal)
        if count != nil, until != nil { throw .countWithUntil }
        if !ordinals.isEmpty, frequency == .daily || frequency == .weekly { throw .misplacedOrdinal }
        if countsWeekdaysByMonth, ordinals.contains(where: { abs($0) > 5 }) { throw .ordinalBeyondMonth }
        if !monthDays.isEmpty, frequency == .weekly { throw .weeklyMonthDay }
        if !positions.isEmpty, weekdays.isEmpty, monthDays.isEmpty, months.isEmpty { throw .positionAlone }
    }
}

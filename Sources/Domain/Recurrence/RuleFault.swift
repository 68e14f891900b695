/// The parts of RFC 5545 that a `RecurrenceRule` may have.
package enum RulePart: String, CaseIterable, Sendable {
    case frequency = "FREQ"
    case interval = "INTERVAL"
    case count = "COUNT"
    case until = "UNTIL"
    case weekdays = "BYDAY"
    case monthDays = "BYMONTHDAY"
    case months = "BYMONTH"
    case positions = "BYSETPOS"
    case weekStart = "WKST"

    fileprivate var expectation: String {
        switch self {
        case .frequency: "DAILY, WEEKLY, MONTHLY or YEARLY"
        case .interval, .count: "a whole number from 1 up"
        case .until:
            "a date like 2031-03-04 or 20310304, or a time like 20310304T180000, with Z after it for UTC"
        case .weekdays: "a list of MO, TU, WE, TH, FR, SA or SU, with or without ordinals, like 1MO,-1FR"
        case .monthDays: "a list of days from 1 to 31, or from -1 to -31 to count from the end"
        case .months: "a list of months from 1 to 12"
        case .positions: "a list of positions from 1 to 366, or from -1 to -366 to count from the end"
        case .weekStart: "MO, TU, WE, TH, FR, SA or SU"
        }
    }
}

/// Why a text is not a recurrence rule.
package enum RuleFault: Error, Equatable {
    case tooLong, malformed, missingFrequency
    case unsupportedPart(String)
    case repeatedPart(RulePart)
    case invalidValue(RulePart)
    case countWithUntil, misplacedOrdinal, ordinalBeyondMonth, weeklyMonthDay, positionAlone

    /// Continues a sentence that starts with the field's name.
    package var explanation: String {
        switch self {
        case .tooLong: "must be at most \(RecurrenceRule.byteLimit) bytes long, without its end."
        case .malformed:
            "is not a rule. Write daily, weekdays, weekly, monthly, yearly, or one like FREQ=WEEKLY;BYDAY=TU,TH."
        case .missingFrequency: "needs a FREQ, which is \(RulePart.frequency.expectation)."
        case .unsupportedPart(let name):
            "has \(name), which is not supported. The parts are "
                + RulePart.allCases.map(\.rawValue).joined(separator: ", ") + "."
        case .repeatedPart(let part): "has \(part.rawValue) more than once."
        case .invalidValue(let part): "has an invalid \(part.rawValue). It must be \(part.expectation)."
        case .countWithUntil: "has both COUNT and UNTIL. Keep one of them."
        case .misplacedOrdinal: "has an ordinal in BYDAY, which needs FREQ=MONTHLY or FREQ=YEARLY."
        case .ordinalBeyondMonth: "has an ordinal in BYDAY beyond 5, which no month has."
        case .weeklyMonthDay: "has BYMONTHDAY, which cannot go with FREQ=WEEKLY."
        case .positionAlone: "has BYSETPOS, which needs BYDAY, BYMONTHDAY or BYMONTH to choose from."
        }
    }
}

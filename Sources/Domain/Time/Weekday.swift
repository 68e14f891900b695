package enum Weekday: Int, CaseIterable, Sendable {
    case monday, tuesday, wednesday, thursday, friday, saturday, sunday

    /// Day 0, 1970-01-01, was a Thursday.
    init(dayNumber: Int) {
        self = Weekday(rawValue: (dayNumber % 7 + 7 + Weekday.thursday.rawValue) % 7) ?? .thursday
    }

    /// As `BYDAY` has it.
    package var ruleName: String { ["MO", "TU", "WE", "TH", "FR", "SA", "SU"][rawValue] }

    /// From 0 to 6.
    package func days(until other: Weekday) -> Int { (other.rawValue - rawValue + 7) % 7 }
}

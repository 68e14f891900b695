/// A length of time as someone wrote it, like `30m`, `1.5h` or `1 day`.
package struct TypedDuration: Equatable, Sendable {
    package enum Unit: CaseIterable, Sendable {
        case milliseconds, seconds, minutes, hours, days, weeks, months, years

        /// A year has 365¼ days, and a month is a twelfth of that.
        fileprivate var milliseconds: Double {
            switch self {
            case .milliseconds: 1
            case .seconds: 1000
            case .minutes: 60_000
            case .hours: 3_600_000
            case .days: 86_400_000
            case .weeks: 604_800_000
            case .months: 2_629_800_000
            case .years: 31_557_600_000
            }
        }

        fileprivate var names: [String] {
            switch self {
            case .milliseconds: ["ms", "millisecond", "milliseconds"]
            case .seconds: ["s", "sec", "secs", "second", "seconds"]
            case .minutes: ["m", "min", "mins", "minute", "minutes"]
            case .hours: ["h", "hr", "hrs", "hour", "hours"]
            case .days: ["d", "day", "days"]
            case .weeks: ["w", "wk", "wks", "week", "weeks"]
            case .months: ["mo", "mos", "month", "months"]
            case .years: ["y", "yr", "yrs", "year", "years"]
            }
        }
    }

    /// A hundred years in milliseconds, as `text(of:)` may write them, are less.
    private static let largestCount: Double = 1e13

    package let count: Double
    package let unit: Unit

    /// A capital `M` is never read, since it stands for months as often as for minutes.
    /// - Parameter couldBeMonths: Whether months are usual for this value, so that a small `m` is just as unclear.
    package init?(_ text: String, couldBeMonths: Bool = false) {
        let text = text.trimmed.clipped
        let digits = String(text.prefix { $0.isASCII && ($0.isNumber || $0 == ".") })
        let name = String(text.dropFirst(digits.count)).trimmed
        guard let count = Double(digits), count <= Self.largestCount, !digits.couldGroupThousands,
            name != "M", name != "m" || !couldBeMonths,
            let unit = Unit.allCases.first(where: { $0.names.contains(name.lowercased()) })
        else { return nil }
        self.count = count
        self.unit = unit
    }

    /// For how long something is kept, as a flag or a setting gives it.
    package static func lifetime(_ text: String) -> Duration? {
        TypedDuration(text, couldBeMonths: true).map(\.duration).flatMap {
            (.seconds(1) ... .hours(24 * 36_600)).contains($0) ? $0 : nil
        }
    }

    /// Continues "must be".
    package static let lifetimeForms: String =
        "a time from a second to a hundred years, like 90d, 6mo or 1y. A bare m could be months or minutes: write mo or min"

    /// In the largest unit that it is a whole number of, like `90d`.
    package static func text(of duration: Duration) -> String {
        let units: [(unit: Unit, name: String)] = [
            (.years, "y"), (.months, "mo"), (.days, "d"), (.hours, "h"), (.minutes, "min"), (.seconds, "s"),
        ]
        let (unit, name) =
            units.first { duration.milliseconds.isMultiple(of: Int64($0.unit.milliseconds)) } ?? (
                .milliseconds, "ms"
            )
        return "\(duration.milliseconds / Int64(unit.milliseconds))\(name)"
    }

    package var duration: Duration { .milliseconds(Int64(min(count * unit.milliseconds, 1e15).rounded())) }
}

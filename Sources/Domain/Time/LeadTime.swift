/// How long before something a reminder is due or a booking rule takes effect, like `1d` or `30m`.
package struct LeadTime: Hashable, Sendable, CustomStringConvertible {
    private enum Unit: Unicode.Scalar {
        case seconds = "s"
        case minutes = "m"
        case hours = "h"
        case days = "d"

        var seconds: Int {
            switch self {
            case .seconds: 1
            case .minutes: 60
            case .hours: 3600
            case .days: 86_400
            }
        }
    }

    package static let expectation: String =
        "a whole number and s, m (minutes), h, d or w, like 30m or 1 day, up to 366d"

    private let count: Int
    private let unit: Unit

    package init?(_ text: String) {
        guard let typed = TypedDuration(text), let count = Int(exactly: typed.count),
            typed.duration <= .hours(366 * 24)
        else { return nil }
        switch typed.unit {
        case .seconds: unit = .seconds
        case .minutes: unit = .minutes
        case .hours: unit = .hours
        case .days, .weeks: unit = .days
        case .milliseconds, .months, .years: return nil
        }
        self.count = typed.unit == .weeks ? 7 * count : count
    }

    /// Reads only what `description` writes. Every row of an event has some, so this is the quick way.
    package init?(stored text: String) {
        var count = 0
        for digit in text.utf8.dropLast() {
            guard (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(digit), count < 100_000_000 else {
                return nil
            }
            count = 10 * count + Int(digit - UInt8(ascii: "0"))
        }
        guard let unit = text.utf8.last.flatMap({ Unit(rawValue: Unicode.Scalar($0)) }) else { return nil }
        self.count = count
        self.unit = unit
    }

    package var description: String { "\(count)\(unit.rawValue)" }

    /// With days of 24 hours.
    var nominalSeconds: Int { count * unit.seconds }

    /// Days are local days: they keep the time on the wall clock.
    package func before(_ instant: Instant, in zone: Zone) -> Instant {
        guard unit == .days, count > 0 else { return instant - .seconds(nominalSeconds) }
        return zone.instant(at: zone.localTime(at: instant) + .hours(-24 * count))
    }
}

/// How long before something its reminder is due, like `1d` or `30m`.
package struct LeadTime: Hashable, Sendable, CustomStringConvertible {
    private enum Unit: Character {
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

    package static let expectation: String = "a whole number and s, m, h or d, like 30m, up to 366d"

    private let count: Int
    private let unit: Unit

    package init?(_ text: String) {
        guard let unit = text.lowercased().last.flatMap(Unit.init), let count = UInt32(text.dropLast()),
            Int(count) * unit.seconds <= 366 * Unit.days.seconds
        else { return nil }
        self.count = Int(count)
        self.unit = unit
    }

    package var description: String { "\(count)\(unit.rawValue)" }

    /// Days are local days: they keep the time on the wall clock.
    package func before(_ instant: Instant, in zone: Zone) -> Instant {
        guard unit == .days, count > 0 else { return instant - .seconds(count * unit.seconds) }
        return zone.instant(at: zone.localTime(at: instant) + .hours(-24 * count))
    }
}

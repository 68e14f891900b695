/// A moment in the years 0001 to 9999, to the millisecond. Arithmetic stops at those ends.
package struct Instant: Hashable, Comparable, Sendable {
    package static let earliest: Instant = Instant(milliseconds: .min)
    package static let latest: Instant = Instant(milliseconds: .max)

    static let range: ClosedRange<Int64> = -62_135_596_800_000...253_402_300_799_999

    /// Since 1970-01-01T00:00:00Z.
    package let milliseconds: Int64

    package init(milliseconds: Int64) {
        self.milliseconds = min(max(milliseconds, Self.range.lowerBound), Self.range.upperBound)
    }

    /// Since 1970-01-01T00:00:00Z, rounded toward the past.
    package var seconds: Int64 {
        (milliseconds - Self.range.lowerBound) / 1000 + Self.range.lowerBound / 1000
    }

    package var droppingFraction: Instant { Instant(milliseconds: seconds * 1000) }

    package static func < (left: Instant, right: Instant) -> Bool { left.milliseconds < right.milliseconds }

    package static func + (instant: Instant, duration: Duration) -> Instant {
        Instant(milliseconds: instant.milliseconds + duration.milliseconds)
    }

    package static func - (instant: Instant, duration: Duration) -> Instant {
        Instant(milliseconds: instant.milliseconds - duration.milliseconds)
    }

    package static func - (end: Instant, start: Instant) -> Duration {
        .milliseconds(end.milliseconds - start.milliseconds)
    }
}

extension Duration {
    package var milliseconds: Int64 {
        components.seconds * 1000 + components.attoseconds / 1_000_000_000_000_000
    }

    package static func hours(_ count: Int) -> Duration { .seconds(count * 3600) }
}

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

extension Instant: CustomStringConvertible {
    /// RFC 3339 in UTC and whole seconds: `2031-03-04T09:30:00Z`.
    package var description: String { text(keepingFraction: false) }

    /// With milliseconds, if they are wanted and not zero.
    package func text(keepingFraction: Bool) -> String {
        var text = ""
        write(keepingFraction: keepingFraction) { text = String(decoding: $0, as: UTF8.self) }
        return text
    }

    /// Lends `sink` the `text`.
    package func write(keepingFraction: Bool = false, to sink: (UnsafeBufferPointer<UInt8>) -> Void) {
        let day = Day(self)
        let time = Int((milliseconds - Self.range.lowerBound) % Day.milliseconds)
        let showsFraction = keepingFraction && time % 1000 != 0
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 24) { text in
            text.put(twoDigits: day.year / 100, at: 0)
            text.put(twoDigits: day.year % 100, at: 2, then: "-")
            text.put(twoDigits: day.month, at: 5, then: "-")
            text.put(twoDigits: day.day, at: 8, then: "T")
            text.put(twoDigits: time / 3_600_000, at: 11, then: ":")
            text.put(twoDigits: time / 60_000 % 60, at: 14, then: ":")
            text.put(twoDigits: time / 1000 % 60, at: 17, then: showsFraction ? "." : "Z")
            if showsFraction {
                text.put(twoDigits: time % 1000 / 10, at: 20)
                text.put(twoDigits: time % 100, at: 21, then: "Z")
            }
            sink(UnsafeBufferPointer(rebasing: text[..<(showsFraction ? 24 : 20)]))
        }
    }
}

extension UnsafeMutableBufferPointer<UInt8> {
    @inline(__always) func put(twoDigits number: Int, at place: Int, then mark: Unicode.Scalar? = nil) {
        let number = UInt8(truncatingIfNeeded: number)
        (self[place], self[place + 1]) = (UInt8(ascii: "0") + number / 10, UInt8(ascii: "0") + number % 10)
        if let mark { self[place + 2] = UInt8(ascii: mark) }
    }
}

/// A time zone: the offset from UTC at every instant.
package final class Zone: Equatable, Sendable {
    package static let utc: Zone = Zone(name: "UTC", offsets: OffsetTable(initial: 0))

    package let name: String
    private let offsets: OffsetTable

    /// Fails for a file that is damaged, or that counts leap seconds, as those under `right/` do.
    package convenience init?(name: String, tzif: [UInt8]) {
        guard let offsets = OffsetTable(tzif: tzif) else { return nil }
        self.init(name: name, offsets: offsets)
    }

    private init(name: String, offsets: OffsetTable) {
        self.name = name
        self.offsets = offsets
    }

    package static func == (left: Zone, right: Zone) -> Bool {
        left.name == right.name && left.offsets == right.offsets
    }

    /// In seconds east of UTC.
    package func offset(at instant: Instant) -> Int { offsets.span(at: Int(instant.seconds)).offset }

    package func localTime(at instant: Instant) -> LocalTime {
        LocalTime(milliseconds: instant.milliseconds + Int64(offset(at: instant)) * 1000)
    }

    /// A time that happens twice means the first. A time that a clock change skips moves on by the gap.
    package func instant(at time: LocalTime) -> Instant {
        Instant(milliseconds: time.milliseconds - Int64(locate(time).offset) * 1000)
    }

    /// Whether a clock change jumps over `time`.
    package func skips(_ time: LocalTime) -> Bool { locate(time).jump != nil }

    /// The first instant of `day`. A day that is skipped whole starts when the next one does.
    package func start(of day: Day) -> Instant {
        let midnight = LocalTime(day: day, timeOfDay: .zero)
        return locate(midnight).jump ?? instant(at: midnight)
    }

    /// Lends `sink` RFC 3339 for exactly `instant`, in pieces: `2031-03-04T10:30:00+01:00`. Milliseconds are left out
    /// if they are zero.
    ///
    /// The format has no seconds in an offset, so a historic one is rounded up, which keeps the minute of a time
    /// typed there. A local time outside the years 0001 to 9999 is given in UTC.
    package func write(_ instant: Instant, to sink: (UnsafeBufferPointer<UInt8>) -> Void) {
        let seconds = offset(at: instant)
        var minutes = seconds / 60 + (seconds % 60 > 0 ? 1 : 0)
        if !Instant.range.contains(instant.milliseconds + Int64(minutes) * 60_000) { minutes = 0 }
        Instant(milliseconds: instant.milliseconds + Int64(minutes) * 60_000).write(keepingFraction: true) {
            sink(UnsafeBufferPointer(rebasing: $0.dropLast()))
        }
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 6) { text in
            text[0] = UInt8(ascii: minutes < 0 ? "-" : "+")
            text.put(twoDigits: abs(minutes) / 60, at: 1, then: ":")
            text.put(twoDigits: abs(minutes) % 60, at: 4)
            sink(UnsafeBufferPointer(rebasing: text[..<6]))
        }
    }

    /// The offset with which the clock first shows `time`, or else the one before the `jump` over it.
    private func locate(_ time: LocalTime) -> (offset: Int, jump: Instant?) {
        let clock = Int(Instant(milliseconds: time.milliseconds).seconds)
        var span = offsets.span(at: clock - OffsetTable.offsets.upperBound)
        var skipped: (offset: Int, jump: Instant?)?
        var start: Int = .min
        while true {
            if (start..<span.end).contains(clock - span.offset) { return (span.offset, nil) }
            guard span.end <= clock - OffsetTable.offsets.lowerBound else { break }
            let next = offsets.span(at: span.end)
            if skipped == nil, clock - next.offset < span.end {
                skipped = (span.offset, Instant(milliseconds: Int64(span.end) * 1000))
            }
            start = span.end
            span = next
        }
        return skipped ?? (span.offset, nil)
    }
}

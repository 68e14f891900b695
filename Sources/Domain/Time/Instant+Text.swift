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
        let day: Day = Day(self)
        let time: Int = Int((milliseconds - Self.range.lowerBound) % Day.milliseconds)
        let showsFraction: Bool = keepingFraction && time % 1000 != 0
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
        let number: UInt8 = UInt8(truncatingIfNeeded: number)
        (self[place], self[place + 1]) = (UInt8(ascii: "0") + number / 10, UInt8(ascii: "0") + number % 10)
        if let mark { self[place + 2] = UInt8(ascii: mark) }
    }
}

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
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 24) { text in
            var end = 0
            @inline(__always) func put(_ number: Int, digits: Int, then mark: Unicode.Scalar) {
                var rest = UInt(bitPattern: number)
                for place in (end..<end + digits).reversed() {
                    text[place] = UInt8(ascii: "0") + UInt8(rest % 10)
                    rest /= 10
                }
                text[end + digits] = UInt8(ascii: mark)
                end += digits + 1
            }
            let showsFraction = keepingFraction && time % 1000 != 0
            put(day.year, digits: 4, then: "-")
            put(day.month, digits: 2, then: "-")
            put(day.day, digits: 2, then: "T")
            put(time / 3_600_000, digits: 2, then: ":")
            put(time / 60_000 % 60, digits: 2, then: ":")
            put(time / 1000 % 60, digits: 2, then: showsFraction ? "." : "Z")
            if showsFraction { put(time % 1000, digits: 3, then: "Z") }
            sink(UnsafeBufferPointer(rebasing: text[..<end]))
        }
    }
}

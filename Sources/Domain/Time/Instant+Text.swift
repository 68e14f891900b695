extension Instant: CustomStringConvertible {
    /// RFC 3339 in UTC and whole seconds: `2031-03-04T09:30:00Z`.
    package var description: String {
        var text: [UInt8] = []
        write(to: &text)
        return String(decoding: text, as: UTF8.self)
    }

    /// Appends the `description`, with milliseconds if they are wanted and not zero.
    package func write(to output: inout [UInt8], keepingFraction: Bool = false) {
        let day = Day(self)
        let time = Int(milliseconds - day.start.milliseconds)
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 24) { text in
            var end = 0
            func put(_ number: Int, digits: Int, then mark: Unicode.Scalar) {
                var rest = number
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
            output.append(contentsOf: UnsafeBufferPointer(rebasing: text[..<end]))
        }
    }
}

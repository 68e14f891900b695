/// An instant, or a whole day, which counts from its start in UTC.
package struct DateOrTime: Equatable, Sendable {
    package let instant: Instant
    package let isAllDay: Bool

    package init(instant: Instant, isAllDay: Bool) {
        self.instant = instant
        self.isAllDay = isAllDay
    }

    /// Reads RFC 3339, and the near misses that have only one meaning.
    package init(parsing text: String) throws(DateFault) {
        var reader = DateReader(rest: Array(text.trimmed.utf8)[...])
        self = try reader.read()
    }
}

/// Why a text is not a date.
package enum DateFault: Error, Equatable {
    case malformed, bareNumber, ambiguousOrder, noSuchDay, noSuchTime, missingOffset, outOfRange

    /// Continues a sentence that starts with the field's name.
    package var explanation: String {
        switch self {
        case .malformed: "is not a date. Write it like 2031-03-04T09:30:00Z."
        case .bareNumber: "is a bare number, whose unit is unknown. Write it like 2031-03-04T09:30:00Z."
        case .ambiguousOrder:
            "is ambiguous: day and month could be either way round. Put the year first, like 2031-03-04."
        case .noSuchDay: "names a day that does not exist in the calendar."
        case .noSuchTime: "names a time of day or an offset that does not exist."
        case .missingOffset: "has a time but no offset from UTC. Add Z, or an offset like +01:00."
        case .outOfRange: "must fall in the years 0001 to 9999, in UTC."
        }
    }
}

private struct DateReader {
    var rest: ArraySlice<UInt8>

    mutating func read() throws(DateFault) -> DateOrTime {
        let day = try day()
        if rest.isEmpty { return DateOrTime(instant: day.start, isAllDay: true) }
        guard skip(oneOf: "Tt ") else { throw .malformed }
        let milliseconds = try day.start.milliseconds + Int64(timeOfDay() - offset())
        guard rest.isEmpty else { throw .malformed }
        guard Instant.range.contains(milliseconds) else { throw .outOfRange }
        return DateOrTime(instant: Instant(milliseconds: milliseconds), isAllDay: false)
    }

    private mutating func day() throws(DateFault) -> Day {
        guard !rest.isEmpty else { throw .malformed }
        let isNumeral = rest.dropFirst().allSatisfy { $0 != UInt8(ascii: "-") }
        if isNumeral, Double(String(decoding: rest, as: UTF8.self))?.isFinite == true { throw .bareNumber }
        let first = digits()
        guard first.count == 4 else {
            throw (1...2).contains(first.count) && skip(oneOf: "/.-") ? .ambiguousOrder : .malformed
        }
        guard skip(oneOf: "-/") else { throw .malformed }
        let month = try twoDigits()
        guard skip(oneOf: "-/") else { throw .malformed }
        guard let day = Day(year: value(of: first), month: month, day: try twoDigits()) else {
            throw .noSuchDay
        }
        return day
    }

    /// In milliseconds. A leap second is read as the second before it.
    private mutating func timeOfDay() throws(DateFault) -> Int {
        let hour = try twoDigits()
        guard skip(oneOf: ":") else { throw .malformed }
        let minute = try twoDigits()
        var (second, fraction) = (0, 0)
        if skip(oneOf: ":") {
            second = try twoDigits()
            if skip(oneOf: ".,") {
                let places = digits()
                guard !places.isEmpty else { throw .malformed }
                fraction = value(of: (places.prefix(3) + "00".utf8).prefix(3))
            }
        }
        guard hour < 24, minute < 60, second <= 60 else { throw .noSuchTime }
        return ((hour * 60 + minute) * 60 + min(second, 59)) * 1000 + fraction
    }

    /// In milliseconds east of UTC. A space with no sign after it is a `+` that a query string has eaten.
    private mutating func offset() throws(DateFault) -> Int {
        guard !rest.isEmpty else { throw .missingOffset }
        let hadSpace = skip(oneOf: " ")
        if skip(oneOf: "Zz") { return 0 }
        let isWest = skip(oneOf: "-")
        guard isWest || skip(oneOf: "+ ") || hadSpace else { throw .malformed }
        let hours = try twoDigits()
        let minutes = skip(oneOf: ":") || !rest.isEmpty ? try twoDigits() : 0
        guard hours < 24, minutes < 60 else { throw .noSuchTime }
        return (isWest ? -1 : 1) * (hours * 60 + minutes) * 60_000
    }

    private mutating func skip(oneOf marks: StaticString) -> Bool {
        guard let next = rest.first, marks.withUTF8Buffer({ $0.contains(next) }) else { return false }
        rest.removeFirst()
        return true
    }

    private mutating func digits(atMost limit: Int = .max) -> ArraySlice<UInt8> {
        let digits = rest.prefix(limit).prefix { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }
        rest.removeFirst(digits.count)
        return digits
    }

    private mutating func twoDigits() throws(DateFault) -> Int {
        let digits = digits(atMost: 2)
        guard digits.count == 2 else { throw .malformed }
        return value(of: digits)
    }

    private func value(of digits: ArraySlice<UInt8>) -> Int {
        digits.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
    }
}

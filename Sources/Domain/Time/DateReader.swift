/// The grammar behind `TypedDate.init(parsing:)`.
struct DateReader {
    typealias Bytes = Slice<UnsafeBufferPointer<UInt8>>

    var rest: Bytes

    mutating func read() throws(DateFault) -> TypedDate {
        let day = try day()
        if rest.isEmpty { return .day(day) }
        guard skip(oneOf: "Tt ") else { throw .malformed }
        let clock = try day.start.milliseconds + Int64(timeOfDay())
        if rest.isEmpty { return .localTime(LocalTime(milliseconds: clock)) }
        let offset = try Int64(offset())
        guard rest.isEmpty else { throw .malformed }
        guard Instant.range.contains(clock - offset) else { throw .outOfRange }
        return .instant(Instant(milliseconds: clock - offset), offset: .milliseconds(offset))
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
        var second = 0
        var fraction = 0
        if skip(oneOf: ":") {
            second = try twoDigits()
            if skip(oneOf: ".,") {
                let places = digits()
                guard !places.isEmpty else { throw .malformed }
                fraction =
                    value(of: places.prefix(3)) * (places.count == 1 ? 100 : places.count == 2 ? 10 : 1)
            }
        }
        guard hour < 24, minute < 60, second <= 60 else { throw .noSuchTime }
        return ((hour * 60 + minute) * 60 + min(second, 59)) * 1000 + fraction
    }

    /// In milliseconds east of UTC. A space with no sign after it is a `+` that a query string has eaten.
    private mutating func offset() throws(DateFault) -> Int {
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

    private mutating func digits(atMost limit: Int = .max) -> Bytes {
        let digits = rest.prefix(limit).prefix { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }
        rest.removeFirst(digits.count)
        return digits
    }

    private mutating func twoDigits() throws(DateFault) -> Int {
        let digits = digits(atMost: 2)
        guard digits.count == 2 else { throw .malformed }
        return value(of: digits)
    }

    private func value(of digits: Bytes) -> Int {
        digits.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
    }
}

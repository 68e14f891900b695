/// The grammar behind `TypedDate.init(parsing:)`.
struct DateReader {
    private static let monthNames: [String] = [
        "january", "february", "march", "april", "may", "june", "july", "august", "september", "october",
        "november", "december",
    ]
    /// In minutes. No zone is farther from UTC.
    private static let largestOffset: Int = 14 * 60

    private struct TimeOfDay {
        let milliseconds: Int
        let hasSeconds: Bool
    }

    private var text: ByteScanner
    private let now: Instant?

    init(_ typed: String, now: Instant?) {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(32)
        for scalar in typed.trimmed.clipped.unicodeScalars {
            switch scalar {
            case "A"..."Z": bytes.append(UInt8(ascii: scalar) | 0x20)
            // Formatters put a narrow space before AM and PM, and word processors turn hyphens into dashes.
            case " ", "\u{A0}", "\u{202F}":
                if bytes.last != UInt8(ascii: " ") { bytes.append(UInt8(ascii: " ")) }
            case "\u{2013}", "\u{2212}": bytes.append(UInt8(ascii: "-"))
            default: bytes.append(scalar.isASCII ? UInt8(ascii: scalar) : 0xFF)
            }
        }
        text = ByteScanner(bytes[...])
        self.now = now
    }

    mutating func read() throws(DateFault) -> TypedDate {
        if let now, let days = text.skip("today") ? 0 : text.skip("tomorrow") ? 1 : nil {
            return try time(on: { Day(now + $0).adding(days: days) }) {
                .relative(to: now, days: days, timeOfDay: $0)
            }
        }
        let day = try day()
        return try time(on: { _ in day }) {
            $0.map { .localTime(LocalTime(day: day, timeOfDay: $0)) } ?? .day(day)
        }
    }

    /// Reads what follows the day.
    /// - Parameters:
    ///   - day: Gives the day at an offset from UTC.
    ///   - local: Gives the date for a text that has no offset.
    private mutating func time(on day: (Duration) -> Day, local: (Duration?) -> TypedDate) throws(DateFault)
        -> TypedDate
    {
        if text.isAtEnd { return local(nil) }
        let isSpaced = text.skip(" at ") || text.skip(", ") || text.skip(" ")
        guard isSpaced || text.skip("t") else { throw .malformed }
        let time = try timeOfDay()
        if text.isAtEnd { return local(.milliseconds(time.milliseconds)) }
        let offset = try Duration.seconds(60 * offset(after: time, isSpaced: isSpaced))
        let instant = day(offset).start.milliseconds + Int64(time.milliseconds) - offset.milliseconds
        guard Instant.range.contains(instant) else { throw .outOfRange }
        return .instant(Instant(milliseconds: instant), offset: offset)
    }

    /// With dots the day is first. With slashes or hyphens and the year last, it could be either way.
    private mutating func day() throws(DateFault) -> Day {
        if let month = monthName() {
            _ = text.skip(" ")
            return try day(dayOfMonth(), of: month)
        }
        let whole = text.rest
        var ahead = text
        let digitCount = ahead.digits().count
        if ahead.skip(":") { throw .missingDay }
        if !whole.dropFirst().contains(UInt8(ascii: "-")),
            Double(String(decoding: whole, as: UTF8.self))?.isFinite == true
        {
            throw .bareNumber
        }
        if digitCount == 4 {
            let year = try number(digits: 4...4)
            guard text.skip(oneOf: "-/.") else { throw .malformed }
            let month = try number(digits: 1...2)
            guard text.skip(oneOf: "-/.") else { throw .malformed }
            return try existingDay(year: year, month: month, day: number(digits: 1...2))
        }
        let first = try dayOfMonth()
        let hasDot = text.skip(".")
        let hasMark = hasDot || text.skip(oneOf: "-/")
        _ = text.skip(" ")
        if let month = monthName() { return try day(first, of: month) }
        guard hasDot else { throw hasMark ? .ambiguousOrder : .malformed }
        let month = try number(digits: 1...2)
        guard text.skip(".") else { throw .malformed }
        return try day(first, of: month)
    }

    /// Reads the year that ends a date.
    private mutating func day(_ day: Int, of month: Int) throws(DateFault) -> Day {
        _ = text.skip(oneOf: ",-")
        _ = text.skip(" ")
        return try existingDay(year: number(digits: 4...4), month: month, day: day)
    }

    private func existingDay(year: Int, month: Int, day: Int) throws(DateFault) -> Day {
        guard let day = Day(year: year, month: month, day: day) else { throw .noSuchDay }
        return day
    }

    private mutating func dayOfMonth() throws(DateFault) -> Int {
        let day = try number(digits: 1...2)
        _ = ["st", "nd", "rd", "th"].contains { text.skip($0) }
        return day
    }

    /// An English name, or at least its first three letters.
    private mutating func monthName() -> Int? {
        var ahead = text
        let word = ahead.take { ("a"..."z").contains($0) }
        guard word.count >= 3, let index = Self.monthNames.firstIndex(where: { $0.utf8.starts(with: word) })
        else { return nil }
        text = ahead
        _ = text.skip(".")
        return index + 1
    }

    /// A leap second is read as the second before it.
    private mutating func timeOfDay() throws(DateFault) -> TimeOfDay {
        var hour = try number(digits: 1...2)
        let minute = text.skip(":") ? try number(digits: 2...2) : nil
        let second = text.skip(":") ? try number(digits: 2...2) : nil
        let fraction = second != nil && text.skip(oneOf: ".,") ? try fraction() : 0
        if let isAfternoon = halfOfDay() {
            guard (1...12).contains(hour) else { throw .noSuchTime }
            hour = hour % 12 + (isAfternoon ? 12 : 0)
        } else if minute == nil {
            throw .malformed
        }
        guard hour < 24, minute ?? 0 < 60, second ?? 0 <= 60 else { throw .noSuchTime }
        let seconds = (hour * 60 + (minute ?? 0)) * 60 + min(second ?? 0, 59)
        return TimeOfDay(milliseconds: seconds * 1000 + fraction, hasSeconds: second != nil)
    }

    /// In milliseconds.
    private mutating func fraction() throws(DateFault) -> Int {
        let places = text.digits()
        guard !places.isEmpty else { throw .malformed }
        return Self.value(of: (places + "00".utf8).prefix(3))
    }

    /// Whether it says PM, or `nil` if it says neither that nor AM.
    private mutating func halfOfDay() -> Bool? {
        var ahead = text
        _ = ahead.skip(" ")
        let isAfternoon = ahead.skip("p")
        guard isAfternoon || ahead.skip("a"), ahead.skip("m") || ahead.skip(".m.") else { return nil }
        text = ahead
        return isAfternoon
    }

    /// In minutes east of UTC. A space with no sign after it is a `+` that a query string has eaten.
    private mutating func offset(after time: TimeOfDay, isSpaced: Bool) throws(DateFault) -> Int {
        let hasSpace = text.skip(" ")
        let namesUTC = text.skip("utc") || text.skip("gmt")
        if namesUTC || text.skip("z"), text.isAtEnd { return 0 }
        if text.skip("- ") || text.skip("to ") { throw .span }
        let isWest = text.skip("-")
        let hasPlus = !isWest && text.skip("+")
        guard isWest || hasPlus || text.skip(" ") || hasSpace else { throw .malformed }
        let digits = text.digits()
        let isCompact = digits.count == 4
        guard isCompact || (1...2).contains(digits.count) else { throw .malformed }
        let hours = Self.value(of: digits.prefix(2))
        let minutes =
            isCompact ? Self.value(of: digits.suffix(2)) : text.skip(":") ? try number(digits: 2...2) : 0
        let offset = hours * 60 + minutes

        if !hasPlus, !namesUTC, !isCompact {

            let looksTyped =
                offset > Self.largestOffset ? isSpaced || !time.hasSeconds : isSpaced && !time.hasSeconds
            if looksTyped || digits.count == 1 || halfOfDay() != nil { throw .span }
        }
        guard text.isAtEnd else { throw .malformed }
        guard hours < 24, minutes < 60 else { throw .noSuchTime }
        return isWest ? -offset : offset
    }

    private mutating func number(digits counts: ClosedRange<Int>) throws(DateFault) -> Int {
        let digits = text.digits()
        guard counts.contains(digits.count) else { throw .malformed }
        return Self.value(of: digits)
    }

    private static func value(of digits: ArraySlice<UInt8>) -> Int {
        digits.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
    }
}

import Domain

/// Whether `03/04/2041` is in April or in March.
package enum DateOrder: String, CaseIterable, Sendable {
    case dmy, mdy
}

/// A cell with a day, a time of day or both, taken apart. Which day it means can depend on its whole column.
struct DateCell {
    /// As `TypedDate` reads it after a day, so with its offset if it has one.
    let time: String?
    /// What stood before the time. Only after ISO 8601's `T` is `09:00-10:00` an offset, and no span.
    let separator: String
    private let numbers: [Substring]
    private let month: Int?
    private let hasDots: Bool
    private let hasStrangeWord: Bool

    /// - Parameter isTime: Whether its column is one of times, so that `18.30` and `18` are no day.
    init(_ cell: String, isTime: Bool, words: SheetWords) {
        let text = cell.clipped.lowercased()[...]
        let colon = text.firstIndex(of: ":")
        let isOnlyTime = colon == nil && isTime && text.split { !$0.isASCIIDigit }.count <= 2
        let hourStart = colon.map {
            text[..<$0].lastIndex { !$0.isASCIIDigit }.map(text.index(after:)) ?? text.startIndex
        }
        let cut = hourStart ?? (isOnlyTime ? text.startIndex : text.endIndex)
        let dayWords = text[..<cut].split { !$0.isLetter }.map(String.init)
        time = cut == text.endIndex ? nil : Self.time(text[cut...], words: words)
        separator = dayWords == ["t"] ? "T" : " "
        numbers = text[..<cut].split { !$0.isASCIIDigit }
        // A weekday comes first, and in another language its short form may be a month's.
        month = dayWords.compactMap(words.month).last
        hasDots = text[..<cut].drop { !$0.isASCIIDigit }.first { !$0.isASCIIDigit } == "."
        hasStrangeWord = dayWords.contains {
            words.month($0) == nil && words.weekday($0) == nil && !words.isFiller($0)
        }
    }

    /// The one order in which it is a date.
    var provenOrder: DateOrder? {
        guard let (first, second) = dayAndMonth else { return nil }
        return first > 12 ? .dmy : second > 12 ? .mdy : nil
    }

    /// With dots the day is first, unless the column shows otherwise.
    var isAmbiguous: Bool { !hasDots && provenOrder == nil && dayAndMonth.map { $0 != $1 } == true }

    /// `nil` if it has only a time. A year of two digits is one of this century.
    func day(in order: DateOrder) throws(DateFault) -> Day? {
        guard !hasStrangeWord else { throw .malformed }
        guard !numbers.isEmpty || month != nil else { return nil }
        guard numbers.count + (month == nil ? 0 : 1) == 3 else {
            throw numbers.count == 1 && month == nil ? .bareNumber : .malformed
        }
        let isYearFirst = numbers[0].count == 4
        let yearDigits = isYearFirst ? numbers[0] : numbers[numbers.count - 1]
        let others = (isYearFirst ? numbers.dropFirst() : numbers.dropLast()).map { Int($0) ?? 0 }
        guard [2, 4].contains(yearDigits.count), let year = Int(yearDigits) else { throw .malformed }
        let isDayFirst = month != nil || (!isYearFirst && order == .dmy)
        let day = Day(
            year: yearDigits.count == 2 ? 2000 + year : year, month: month ?? others[isDayFirst ? 1 : 0],
            day: others[isDayFirst ? 0 : 1])
        guard let day else { throw .noSuchDay }
        return day
    }

    /// The two numbers that could be either, in the order in which they stand.
    private var dayAndMonth: (Int, Int)? {
        guard month == nil, numbers.count == 3, numbers[0].count <= 2, let first = Int(numbers[0]),
            let second = Int(numbers[1])
        else { return nil }
        return (first, second)
    }

    /// Makes `18:30` of `18.30`, `18h30` and `18:30 Uhr`, and `18:00` of `18`.
    private static func time(_ text: Substring, words: SheetWords) -> String {
        // In German "am" is a filler, but never after a time.
        var time = text.split(whereSeparator: \.isWhitespace).filter {
            String($0).foldedKey == "am" || !words.isFiller(String($0))
        }.joined(
            separator: " ")[...]
        if time.last == "h" { time.removeLast() }
        let hour = time.prefix(while: \.isASCIIDigit)
        let rest = time[hour.endIndex...]
        // A spreadsheet keeps a time as a fraction of a day, so `0.25` is not just after midnight.
        if let mark = rest.first, ".h".contains(mark), hour != "0" { return "\(hour):\(rest.dropFirst())" }
        return rest.isEmpty ? "\(hour):00" : String(time)
    }
}

extension Character {
    fileprivate var isASCIIDigit: Bool { isASCII && isNumber }
}

/// Answers questions about zones and rules for `time/references.py`, a line for each line. Times are in seconds.
///
///     zone HEX                       whether these TZif bytes load; the questions after it are about that zone
///     instant TIME                   its offset, local time and text
///     local TIME                     its instant, and whether it is skipped
///     day NUMBER                     its first instant
///     rule TEXT START FIRST LAST N   at most N occurrences, between the days numbered FIRST and LAST
@main
struct LocalTimeDriver {
    static func main() throws {
        var zone: Zone = .utc
        while let line = readLine() {
            let words: [String] = line.utf8.split(separator: 32).map { String(decoding: $0, as: UTF8.self) }
            let numbers: [Int] = words.compactMap { Int($0) }
            switch words[0] {
            case "zone":
                let loaded: Zone? = Zone(name: "", tzif: bytes(hex: words[1]))
                zone = loaded ?? .utc
                print(loaded == nil ? "refused" : "loaded")
            case "instant":
                let instant: Instant = Instant(milliseconds: Int64(numbers[0]) * 1000)
                var text: String = ""
                zone.write(instant) { text += String(decoding: $0, as: UTF8.self) }
                print("\(zone.offset(at: instant)) \(zone.localTime(at: instant)) \(text)")
            case "local":
                let time: LocalTime = LocalTime(milliseconds: Int64(numbers[0]) * 1000)
                print("\(zone.instant(at: time).seconds) \(zone.skips(time) ? "skipped" : "shown")")
            case "day":
                print("\(zone.start(of: Day(number: numbers[0])).seconds)")
            default:
                let days: Occurrences = try RecurrenceRule(parsing: words[1]).occurrences(
                    from: LocalTime(milliseconds: Int64(numbers[0]) * 1000), in: zone,
                    notBefore: Day(number: numbers[1]))
                let last: Day = Day(number: numbers[2])
                print(days.prefix(numbers[3]).prefix { $0 <= last }.map(\.description).joined(separator: " "))
            }
        }
    }

    private static func bytes(hex: String) -> [UInt8] {
        let digits: [UInt8] = hex.utf8.map { $0 <= UInt8(ascii: "9") ? $0 - 48 : $0 - 87 }
        return stride(from: 0, to: digits.count, by: 2).map { digits[$0] << 4 | digits[$0 + 1] }
    }
}

/// Three bytes pick the start, and one how far to skip ahead. Whatever then reads as a rule reads the same from
/// its text, gives days in order, and gives the same ones after skipping.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    let bytes: [UInt8] = Array(UnsafeBufferPointer(start: start, count: count))
    guard count > 4, let rule = try? RecurrenceRule(parsing: String(decoding: bytes[4...], as: UTF8.self))
    else { return 0 }
    precondition((try? RecurrenceRule(parsing: rule.text)) == rule)

    let day: Day = Day(.earliest).adding(days: bytes[..<3].reduce(0) { $0 << 8 | Int($1) })
    let time: LocalTime = LocalTime(day: day, timeOfDay: .hours(18))
    let days: [Day] = Array(rule.occurrences(from: time, in: .utc).prefix(20))
    precondition(days.allSatisfy { $0 >= day } && zip(days, days.dropFirst()).allSatisfy { $0 < $1 })
    precondition(days.count <= rule.count ?? .max)

    let notBefore: Day = day.adding(days: Int(bytes[3]) * 5)
    let later: [Day] = days.filter { $0 >= notBefore }
    let skipped: Occurrences = rule.occurrences(from: time, in: .utc, notBefore: notBefore)
    precondition(days.count < 20 ? skipped.elementsEqual(later) : skipped.starts(with: later))
    return 0
}

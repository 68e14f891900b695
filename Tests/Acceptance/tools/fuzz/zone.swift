/// Whatever reads as a zone writes each instant as a text that reads back, and finds it from its local time.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
    let bytes: [UInt8] = Array(UnsafeBufferPointer(start: start, count: count))
    guard let zone = Zone(name: "", tzif: bytes), let table = OffsetTable(tzif: bytes) else { return 0 }
    let changes: [Int] = table.transitions.prefix(4).map(\.time) + [table.span(at: 1_930_392_000).end]
    let instants: [Instant] = changes.map {
        Instant(milliseconds: Int64(min(max($0, -1 << 40), 1 << 40)) * 1000)
    }
    for instant in [.earliest, .latest] + instants.flatMap({ [$0 - .milliseconds(1), $0] }) {
        var text: String = ""
        zone.write(instant) { text += String(decoding: $0, as: UTF8.self) }
        precondition((try? TypedDate(parsing: text).instant(in: nil)) == instant)
        let time: LocalTime = zone.localTime(at: instant)
        let (first, dayStart): (Instant, Instant) = (zone.instant(at: time), zone.start(of: time.day))
        // Local times stop at the calendar's ends, so there they may stand for another instant.
        guard (2...9998).contains(time.day.year) else { continue }
        precondition(!zone.skips(time) && first <= instant && zone.localTime(at: first) == time)
        precondition(zone.localTime(at: dayStart).day >= time.day)
    }
    return 0
}

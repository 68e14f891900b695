import Domain

extension Zone {
    package func text(of instant: Instant) -> String {
        var bytes: [UInt8] = []
        write(instant) { bytes += $0 }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// Follows a POSIX rule such as `CET-1CEST,M3.5.0,M10.5.0/3` at all times, with no file of the system.
    package convenience init?(name: String, rule: String) { self.init(name: name, tzif: tzif(footer: rule)) }
}

extension Zones {
    /// Berlin's clocks change on 2031-03-30 and 10-26, and Los Angeles's on 03-09 and 11-02.
    package static func test(
        desk: String? = nil,
        rules: [String: String] = [
            "Europe/Berlin": "CET-1CEST,M3.5.0,M10.5.0/3", "America/Los_Angeles": "PST8PDT,M3.2.0,M11.1.0",
            "Pacific/Kiritimati": "<+14>-14",
        ]
    ) -> Zones {
        let database = ZoneList(zones: rules.compactMap(Zone.init))
        return Zones(database, desk: desk.flatMap(database.zone))
    }
}

private struct ZoneList: ZoneDatabase {
    let zones: [Zone]

    var names: [String] { zones.map(\.name) }
    func zone(named name: String) -> Zone? { zones.first { $0.name.lowercased() == name.lowercased() } }
}

/// A slim TZif file. Times are Unix times, and offsets are seconds east of UTC.
package func tzif(footer: String, initial: Int = 0, transitions: [(time: Int, offset: Int)] = []) -> [UInt8] {
    tzifBlock(version: "2", timeSize: 4, initial: 0, transitions: [])
        + tzifBlock(version: "2", timeSize: 8, initial: initial, transitions: transitions)
        + Array("\n\(footer)\n".utf8)
}

/// A header and its data. With version `\0` and times of 4 bytes, that is a whole file of version 1.
package func tzifBlock(
    version: Unicode.Scalar, timeSize: Int, initial: Int, transitions: [(time: Int, offset: Int)]
) -> [UInt8] {
    func bigEndian(_ value: Int, size: Int = 4) -> [UInt8] {
        (0..<size).reversed().map { UInt8(truncatingIfNeeded: value >> ($0 * 8)) }
    }
    let offsets: [Int] = [initial] + transitions.map(\.offset)
    var bytes: [UInt8] = Array("TZif\(version)".utf8) + Array(repeating: 0, count: 15)
    bytes += [0, 0, 0, transitions.count, offsets.count, 1].flatMap { bigEndian($0) }
    bytes += transitions.flatMap { bigEndian($0.time, size: timeSize) }
    bytes += transitions.indices.map { UInt8($0 + 1) }
    bytes += offsets.flatMap { bigEndian($0) + [0, 0] }
    return bytes + [0]
}

import Domain
import TestSupport
import Testing

struct ZoneFileTests {
    private let file: [UInt8] = tzif(
        footer: "AAA-3", initial: 60, transitions: [(-100, -7200), (100, 10_800)])

    private func offset(at seconds: Int64, in file: [UInt8]) -> Int? {
        Zone(name: "Test", tzif: file)?.offset(at: Instant(milliseconds: seconds * 1000))
    }

    @Test(arguments: [(Int64(-101), 60), (-100, -7200), (99, -7200), (100, 10_800), (1 << 35, 10_800)])
    func eachTransitionHoldsUntilTheNext(seconds: Int64, expected: Int) {
        #expect(offset(at: seconds, in: file) == expected)
    }

    @Test func aFileOfVersion1IsRead() {
        let old: [UInt8] = tzifBlock(version: "\0", timeSize: 4, initial: 0, transitions: [(-100, 3600)])
        #expect(offset(at: 0, in: old) == 3600)
    }

    @Test func aLastTransitionThatTheFooterContradictsHoldsUntilTheNextChange() {
        let ojinaga: [UInt8] = tzif(footer: "CST6CDT,M3.2.0,M11.1.0", transitions: [(1_667_116_800, -21_600)])
        #expect(offset(at: 1_667_200_000, in: ojinaga) == -21_600)
        #expect(offset(at: 1_690_000_000, in: ojinaga) == -18_000)
    }

    @Test func transitionsAtTheEndsOfTimeDoNoHarm() throws {
        for time in [Int.min, .max] {
            let file: [UInt8] = tzif(footer: "AAA0BBB,J100,J300", transitions: [(time, 0)])
            #expect(Zone(name: "Test", tzif: file)?.start(of: Day(.noon)) == Day(.noon).start)
        }
    }

    @Test func aFileThatIsCutShortOrRunsOnIsRefused() throws {
        for length in file.indices { try #require(Zone(name: "Test", tzif: Array(file[..<length])) == nil) }
        #expect(Zone(name: "Test", tzif: file + [0]) == nil)
    }

    /// The second header starts at byte 51, its counts at 71, and the transitions' types at 111.
    @Test(arguments: [
        ("magic", 0, UInt8(0)), ("version", 4, 1), ("leap seconds", 82, 1), ("negative count", 83, 0xFF),
        ("huge count", 83, 0x7F), ("unknown type", 111, 3),
    ])
    func aDamagedFileIsRefused(damage: String, index: Int, byte: UInt8) {
        var damaged: [UInt8] = file
        damaged[index] = byte
        #expect(Zone(name: "Test", tzif: damaged) == nil)
    }

    @Test(arguments: [[(100, 0), (100, 60)], [(100, 0), (99, 60)], [(0, 86_400)], [(0, -86_400)]])
    func impossibleTransitionsAreRefused(transitions: [(Int, Int)]) {
        #expect(Zone(name: "Test", tzif: tzif(footer: "", transitions: transitions)) == nil)
    }

    @Test(arguments: [
        "CET", "A1", "<+01-1", "CET-24", "CET-1:60", "CET-1CEST", "CET-1CEST,M3.5.0", "AAA-23BBB,J1,J9",
        "AAA0BBB,M13.1.0,J9", "AAA0BBB,M3.6.0,J9", "AAA0BBB,M3.1.7,J9", "AAA0BBB,J0,J9", "AAA0BBB,366,J9",
        "AAA0BBB,J1/168,J9", "AAA0BBB,J1,J9,", "AAA99999999999999999999",
    ])
    func aDamagedFooterIsRefused(rule: String) {
        #expect(Zone(name: "Test", rule: rule) == nil)
    }
}

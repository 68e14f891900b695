import Domain
import TestSupport
import Testing

private let berlin: String = "CET-1CEST,M3.5.0,M10.5.0/3"
private let santiago: String = "<-04>4<-03>,M9.1.6/24,M4.1.6/24"
private let lordHowe: String = "<+1030>-10:30<+11>-11,M10.1.0,M4.1.0"
private let dublin: String = "IST-1GMT0,M10.5.0,M3.5.0/1"

struct ZoneTests {
    @Test(arguments: [
        (berlin, "2031-03-30T01:59:59+01:00"), (berlin, "2031-03-30T03:00:00+02:00"),
        (berlin, "2031-10-26T02:59:59.999+02:00"), (berlin, "2031-10-26T02:00:00+01:00"),
        (santiago, "2031-01-01T00:00:00-03:00"), (lordHowe, "2031-10-05T02:30:00+11:00"),
        (dublin, "2031-01-15T12:00:00+00:00"), (dublin, "2031-07-15T12:00:00+01:00"),
        ("<-02>2<-01>,M3.5.0/-1,M10.5.0/0", "2031-03-30T00:00:00-01:00"),
        ("IST-2IDT,M3.4.4/26,M10.5.0", "2031-03-28T01:59:59+02:00"),
        ("EST5EDT,0/0,J365/25", "2032-01-01T00:30:00-04:00"),
        ("EST5EDT,0/0,J365/25", "2032-01-01T01:00:00-04:00"),
        ("AAA0BBB,J60/0,J300", "2032-02-29T12:00:00+00:00"),
        ("AAA0BBB,59/0,J300", "2032-02-29T12:00:00+01:00"),
        ("NST3:30", "2031-03-04T08:30:00-03:30"), ("LMT-0:53:28", "1890-01-01T18:00:32+00:54"),
        ("MMT0:44:30", "1971-01-01T18:00:30-00:44"), ("LMT0:00:30", "1890-01-01T18:00:30+00:00"),
        (berlin, "0001-01-01T01:00:00+01:00"), (berlin, "9999-12-31T23:30:00+00:00"),
        (santiago, "0001-01-01T00:00:00+00:00"), (santiago, "9999-12-31T20:59:59-03:00"),
    ])
    func anInstantIsWrittenWithItsOffset(rule: String, text: String) throws {
        #expect(Zone(name: "Test", rule: rule)?.text(of: try Instant(text)) == text)
    }

    @Test func utcNeedsNoFile() {
        #expect(Zone.utc.name == "UTC")
        #expect(Zone.utc.text(of: .noon) == "2031-03-04T12:00:00+00:00")
    }

    @Test(arguments: [
        (berlin, "2031-03-30T01:59:59", "2031-03-30T01:59:59+01:00", false),
        (berlin, "2031-03-30T02:00:00", "2031-03-30T03:00:00+02:00", true),
        (berlin, "2031-03-30T02:30:00", "2031-03-30T03:30:00+02:00", true),
        (berlin, "2031-03-30T03:00:00", "2031-03-30T03:00:00+02:00", false),
        (berlin, "2031-10-26T02:30:00", "2031-10-26T02:30:00+02:00", false),
        (berlin, "2031-10-26T03:00:00", "2031-10-26T03:00:00+01:00", false),
        (lordHowe, "2031-10-05T02:15:00", "2031-10-05T02:45:00+11:00", true),
    ])
    func aLocalTimeIsItsFirstInstantOrMovesOnByTheGap(
        rule: String, local: String, instant: String, isSkipped: Bool
    ) throws {
        let zone: Zone = try #require(Zone(name: "Test", rule: rule))
        #expect(zone.instant(at: try LocalTime(local)) == (try Instant(instant)))
        #expect(zone.skips(try LocalTime(local)) == isSkipped)
    }

    @Test(arguments: [
        (berlin, "2031-03-30T00:00:00+01:00"), (santiago, "2031-09-07T01:00:00-03:00"),
        (santiago, "2031-04-06T00:00:00-04:00"), ("AAA0BBB,J59/23:30,J300", "2031-03-01T00:30:00+01:00"),
        ("CST5CDT,M3.2.0/0,M11.1.0/1", "2031-11-02T00:00:00-04:00"),
    ])
    func aDayStartsAtItsFirstInstant(rule: String, start: String) throws {
        let day: Day = try Day(String(start.prefix(10)))
        #expect(Zone(name: "Test", rule: rule)?.start(of: day) == (try Instant(start)))
    }

    @Test func aDayThatIsSkippedWholeStartsWithTheNext() throws {
        let file: [UInt8] = tzif(footer: "", initial: -36_000, transitions: [(1_325_239_200, 50_400)])
        let apia: Zone = try #require(Zone(name: "Pacific/Apia", tzif: file))
        #expect(apia.text(of: apia.start(of: try Day("2011-12-30"))) == "2011-12-31T00:00:00+14:00")
    }

    @Test(arguments: [berlin, santiago, lordHowe, dublin])
    func aLocalTimeLeadsBackToItself(rule: String) throws {
        let zone: Zone = try #require(Zone(name: "Test", rule: rule))
        var random: SeededRandom = SeededRandom(seed: 1)
        for _ in 0..<500 {
            let instant: Instant =
                .noon + .milliseconds(random.int(-60_000_000_000_000...250_000_000_000_000))
            let time: LocalTime = zone.localTime(at: instant)
            try #require(zone.localTime(at: zone.instant(at: time)) == time)
        }
    }
}

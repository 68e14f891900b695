import Domain
import Foundation
import TestSupport
import Testing

struct DateTests {
    @Test(arguments: [
        "2031-03-04T12:00:00Z", "2031-03-04t12:00:00z", "2031-03-04 12:00:00Z", "2031-03-04T12:00Z",
        "2031/03/04 13:00+01",
        "2031-03-04T13:00:00+0100", "2031-03-04T13:00:00 01:00", "2031-03-04 13:00:00 +01:00",
        "2031-03-03T23:30:00-12:30",
        " 2031-03-04T12:00:00.999999999999Z\n",
    ])
    func everySpellingIsNoon(text: String) throws {
        #expect(try TypedDate(parsing: text).instant(in: nil).droppingFraction == .noon)
    }

    @Test(arguments: [
        ("2031-02-30", DateFault.noSuchDay), ("2100-02-29", .noSuchDay), ("0000-01-01", .noSuchDay),
        ("2031-03-04T99:99:99Z", .noSuchTime),
        ("2031-03-04T12:00+24:00", .noSuchTime), ("03/04/2031", .ambiguousOrder),
        ("4.3.2031", .ambiguousOrder),
        ("2031-03-04T12:00:00", .missingOffset), ("1930392000", .bareNumber),
        ("2031-03-04T12:00:00Zulu", .malformed),
        ("tomorrow", .malformed), ("9999-12-31T23:59:59-01:00", .outOfRange),
        ("0001-01-01T00:00:00+01:00", .outOfRange),
    ])
    func aFaultIsNamed(text: String, fault: DateFault) {
        #expect(throws: fault) { try TypedDate(parsing: text).instant(in: nil) }
    }

    @Test func anyInstantIsWrittenAsLibcWouldAndReadsBack() throws {
        var random = SeededRandom(seed: 1)
        let range = Int(Instant.earliest.seconds)...Int(Instant.latest.seconds)
        for var second in [range.lowerBound, range.upperBound, -1, 0]
            + (0..<5000).map({ _ in random.int(range) })
        {
            var parts = tm()
            gmtime_r(&second, &parts)
            let expected = String(
                format: "%04d-%02d-%02dT%02d:%02d:%02dZ", parts.tm_year + 1900, parts.tm_mon + 1,
                parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec)
            let instant = Instant(milliseconds: Int64(second) * 1000)
            try #require((instant + .milliseconds(999)).description == expected)
            try #require(try Instant(expected) == instant)
        }
    }

    @Test func theFirstAndLastDayOfEveryYearReadBack() throws {
        for text in (1...9999).flatMap({ year in
            ["01-01", "12-31"].map { String(format: "%04d-", year) + $0 }
        }) {
            try #require(try Day(text).description == text)
        }
    }
}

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
        "2031-3-4 12:00 UTC", "4.3.2031 12:00Z", "04. 03. 2031, 12:00 GMT", "4 March 2031 at 12 PM UTC",
        "4th mar 2031 1:00pm +01:00",
        "March 4, 2031, 12:00\u{202F}PM UTC", "04-Mar-2031 9:30 UTC-2:30", "2031-03-04 13:00 GMT+1",
        "2031-03-04 12:00 a.m. -1200",
        "2031-03-04T04:00-08:00", "2031-03-04 04:00:00-08:00",
        "2031-03-04 04:00 -0800", "2031-03-04T22:00 10:00",
        "2031-03-04T11:00:00.5-01",
    ])
    func everySpellingIsNoon(text: String) throws {
        #expect(try TypedDate(parsing: text).instant(in: nil).droppingFraction == .noon)
    }

    @Test(arguments: [
        ("2031-02-30", DateFault.noSuchDay), ("2100-02-29", .noSuchDay), ("0000-01-01", .noSuchDay),
        ("2031-03-04T99:99:99Z", .noSuchTime),
        ("2031-03-04T12:00+24:00", .noSuchTime), ("03/04/2031", .ambiguousOrder),
        ("4-3-2031", .ambiguousOrder), ("25.03.41", .malformed), ("3.25.2031", .noSuchDay),
        ("31 June 2031", .noSuchDay),
        ("2031-03-04 13:00 PM", .noSuchTime), ("2031-03-04 9", .malformed), ("9:30", .missingDay),
        ("2031-03-04 12:00 EST", .malformed),
        ("2041-03-05 18:00-19:15", .span), ("2041-03-05 09:00-10:00", .span),
        ("2041-03-05 18:00 19:15", .span), ("2041-03-05 20:00-02:00", .span),
        ("2041-03-05 09:00 - 10:00", .span), ("2041-03-05 09:00\u{2013}10:00", .span),
        ("2041-03-05 9:00-5:00", .span),
        ("2041-03-05T18:00-19:15", .span), ("2041-03-05 6:00 PM-07:15 PM", .span),
        ("2041-03-05 18:00 to 19:15", .span),
        ("2031-03-04T12:00:00", .missingOffset), ("1930392000", .bareNumber),
        ("2031-03-04T12:00:00Zulu", .malformed),
        ("tomorrow", .malformed), ("9999-12-31T23:59:59-01:00", .outOfRange),
        ("0001-01-01T00:00:00+01:00", .outOfRange),
    ])
    func aFaultIsNamed(text: String, fault: DateFault) {
        #expect(throws: fault) { try TypedDate(parsing: text).instant(in: nil) }
    }

    @Test func aPlusAlwaysStartsAnOffset() throws {
        #expect(try Instant("2031-03-04 09:00+10:00").description == "2031-03-03T23:00:00Z")
    }

    /// At noon in UTC it is already the next day on Kiritimati.
    @Test(arguments: [
        ("today 9:30", "Europe/Berlin", "2031-03-04T08:30:00Z"),
        ("Tomorrow 6 PM", "Europe/Berlin", "2031-03-05T17:00:00Z"),
        ("today 9:30", "Pacific/Kiritimati", "2031-03-04T19:30:00Z"),
        ("today 18:00 UTC", "Pacific/Kiritimati", "2031-03-04T18:00:00Z"),
        ("now", "Europe/Berlin", "2031-03-04T12:00:00Z"),
    ])
    func todayIsTheDayInTheZone(text: String, zone: String, expected: String) throws {
        #expect(
            try TypedDate(parsing: text, now: .noon).instant(in: Zones.test()[zone]).description == expected)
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

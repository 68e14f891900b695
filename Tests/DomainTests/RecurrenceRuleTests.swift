import Domain
import Testing

struct RecurrenceRuleTests {
    @Test func theTextIsKeptAsTyped() throws {
        let rule: RecurrenceRule = try RecurrenceRule(parsing: " rrule:Freq=Weekly;count=3\n")
        #expect(rule.text == "rrule:Freq=Weekly;count=3")
        #expect(rule.count == 3)
    }

    @Test(arguments: [
        ("", RuleFault.malformed), ("fortnightly", .malformed), (";", .malformed),
        ("FREQ=DA\u{131}LY", .malformed), ("COUNT=3", .missingFrequency),
        ("FREQ=DAILY;byhour=9", .unsupportedPart("BYHOUR")),
        ("DTSTART:20310304\nRRULE:FREQ=DAILY", .unsupportedPart("DTSTART")),
        ("FREQ=DAILY;FREQ=DAILY", .repeatedPart(.frequency)),
        ("FREQ=DAILY;COUNT=3;UNTIL=20310304", .countWithUntil), ("FREQ=WEEKLY;BYDAY=1MO", .misplacedOrdinal),
        ("FREQ=DAILY;BYDAY=1MO", .misplacedOrdinal), ("FREQ=MONTHLY;BYDAY=-6MO", .ordinalBeyondMonth),
        ("FREQ=YEARLY;BYMONTH=1;BYDAY=6MO", .ordinalBeyondMonth),
        ("FREQ=WEEKLY;BYMONTHDAY=1", .weeklyMonthDay),
        ("FREQ=MONTHLY;BYSETPOS=1", .positionAlone),
    ])
    func aFaultIsNamed(text: String, fault: RuleFault) {
        #expect(throws: fault) { try RecurrenceRule(parsing: text) }
    }

    @Test(arguments: [
        "FREQ=HOURLY", "FREQ=", "INTERVAL=0", "INTERVAL=2x", "COUNT=-1", "COUNT", "UNTIL=20310230",
        "UNTIL=2031-02-30", "UNTIL=20310304T240000", "UNTIL=20310304Z", "BYDAY=MON", "BYDAY=0MO",
        "BYDAY=54MO",
        "BYDAY=MO,", "BYMONTHDAY=0", "BYMONTHDAY=-32", "BYMONTH=13", "BYSETPOS=367", "WKST=1MO",
    ])
    func aBadValueIsRefusedByItsPartsName(text: String) throws {
        let part: RulePart = try #require(RulePart(rawValue: String(text.prefix { $0 != "=" })))
        #expect(throws: RuleFault.invalidValue(part)) { try RecurrenceRule(parsing: text) }
        #expect(RuleFault.invalidValue(part).explanation.contains(part.rawValue))
    }

    @Test func aRuleMayHave500BytesWithoutItsEnd() throws {
        let longest = "FREQ=DAILY;INTERVAL=" + String(repeating: "0", count: 479) + "1"
        let ended = try RecurrenceRule(parsing: longest + ";UNTIL=1.1.2031 1am")
        #expect(try RecurrenceRule(parsing: ended.text) == ended)
        #expect(throws: RuleFault.tooLong) { try RecurrenceRule(parsing: longest + "0") }
    }
}

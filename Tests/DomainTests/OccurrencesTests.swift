import Domain
import TestSupport
import Testing

struct OccurrencesTests {
    /// The first four at most, at 18:00.
    private func days(
        _ rule: String, from start: String, in zone: Zone = .utc, notBefore: String? = nil,
        ignoringCount: Bool = false
    ) throws -> String {
        try RecurrenceRule(parsing: rule).occurrences(
            from: LocalTime(start + "T18:00"), in: zone, notBefore: notBefore.map { try Day($0) },
            ignoringCount: ignoringCount
        ).prefix(4).map(\.description).joined(separator: " ")
    }

    @Test(arguments: [
        ("daily", "2032-02-28", "2032-02-28 2032-02-29 2032-03-01 2032-03-02"),
        ("Weekdays", "2031-03-06", "2031-03-06 2031-03-07 2031-03-10 2031-03-11"),
        ("weekly", "2031-12-23", "2031-12-23 2031-12-30 2032-01-06 2032-01-13"),
        ("monthly", "2031-01-30", "2031-01-30 2031-02-28 2031-03-30 2031-04-30"),
        ("FREQ=YEARLY", "2092-02-29", "2092-02-29 2096-02-29 2104-02-29 2108-02-29"),
        ("FREQ=MONTHLY", "2031-01-31", "2031-01-31 2031-03-31 2031-05-31 2031-07-31"),
        ("FREQ=DAILY;INTERVAL=20;COUNT=3", "2031-03-04", "2031-03-04 2031-03-24 2031-04-13"),
        ("FREQ=WEEKLY;BYDAY=TU,TH;COUNT=2", "2031-03-05", "2031-03-06 2031-03-11"),
        ("FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,SU;COUNT=3", "1997-08-05", "1997-08-05 1997-08-10 1997-08-19"),
        ("FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,SU;COUNT=2;WKST=SU", "1997-08-05", "1997-08-05 1997-08-17"),
        ("FREQ=MONTHLY;BYDAY=+1MO,-1FR;COUNT=3", "2031-08-01", "2031-08-04 2031-08-29 2031-09-01"),
        ("FREQ=MONTHLY;BYDAY=MO,1TU;COUNT=3", "2031-03-01", "2031-03-03 2031-03-04 2031-03-10"),
        ("FREQ=MONTHLY;INTERVAL=5;BYMONTHDAY=-1;COUNT=2", "2031-09-04", "2031-09-30 2032-02-29"),
        ("FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1;COUNT=2", "2031-05-01", "2031-05-30 2031-06-30"),
        ("FREQ=WEEKLY;BYDAY=MO,WE,FR;BYSETPOS=2;COUNT=2", "2031-03-04", "2031-03-05 2031-03-12"),
        ("FREQ=WEEKLY;BYDAY=MO,FR;BYSETPOS=1;COUNT=2", "2031-12-29", "2031-12-29 2032-01-05"),
        ("FREQ=YEARLY;BYDAY=20MO;COUNT=2", "1997-05-19", "1997-05-19 1998-05-18"),
        ("FREQ=YEARLY;INTERVAL=2;BYMONTH=11;BYDAY=4TH;COUNT=2", "2031-12-01", "2033-11-24 2035-11-22"),
        ("FREQ=WEEKLY;WKST=SU;BYDAY=SU,MO;BYSETPOS=2;COUNT=1", "0001-01-01", "0001-01-01"),
        ("daily", "9999-12-30", "9999-12-30 9999-12-31"),
        ("FREQ=WEEKLY;INTERVAL=99999999999999999999", "2031-03-04", "2031-03-04"),
    ])
    func aRuleGivesItsDays(rule: String, start: String, expected: String) throws {
        #expect(try days(rule, from: start) == expected)
    }

    @Test(arguments: [
        "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30",
        "FREQ=DAILY;INTERVAL=7;BYDAY=MO", "FREQ=MONTHLY;INTERVAL=12;BYMONTH=2", "FREQ=DAILY;UNTIL=20310303",
    ])
    func aRuleThatNeverOccursEnds(rule: String) throws {
        #expect(
            try RecurrenceRule(parsing: rule).occurrences(from: LocalTime("2031-03-04T18:00"), in: .utc).first
                == nil)
    }

    @Test(arguments: [
        ("20310305", true), ("20310304", false), ("20310305T180000", true), ("20310305T175959", false),
        ("20310306T020000Z", true), ("20310306T015959Z", false),
    ])
    func untilIsInclusive(until: String, hasSecondDay: Bool) throws {
        let zone: Zone = try #require(Zone(name: "Test", rule: "PST8"))
        let expected: String = hasSecondDay ? "2031-03-04 2031-03-05" : "2031-03-04"
        #expect(try days("FREQ=DAILY;UNTIL=\(until)", from: "2031-03-04", in: zone) == expected)
    }

    @Test func countCountsFromTheStart() throws {
        #expect(
            try days("FREQ=DAILY;COUNT=741506", from: "0001-01-01", notBefore: "2031-03-04")
                == "2031-03-04 2031-03-05")
    }

    @Test func countCanBeIgnored() throws {
        let days: String = try days(
            "FREQ=YEARLY;COUNT=1", from: "2031-03-04", notBefore: "9998-01-01", ignoringCount: true)
        #expect(days == "9998-03-04 9999-03-04")
    }

    @Test func skippingAheadChangesNoDay() throws {
        var random: SeededRandom = SeededRandom(seed: 1)
        for _ in 0..<100 {
            let frequency: String = random.pick(["DAILY", "WEEKLY", "MONTHLY", "YEARLY"])
            let end: String = random.pick(["COUNT=\(random.int(1...40))", "UNTIL=20340101"])
            let rule: RecurrenceRule = try RecurrenceRule(
                parsing: "FREQ=\(frequency);INTERVAL=\(random.int(1...9));\(end)")
            let start: LocalTime = LocalTime(
                day: Day(.noon).adding(days: random.int(0...400)), timeOfDay: .zero)
            let notBefore: Day = start.day.adding(days: random.int(-50...400))
            let expected: [Day] = rule.occurrences(from: start, in: .utc).filter { $0 >= notBefore }
            try #require(Array(rule.occurrences(from: start, in: .utc, notBefore: notBefore)) == expected)
        }
    }
}

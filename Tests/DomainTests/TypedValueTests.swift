import Domain
import TestSupport
import Testing

struct TypedValueTests {
    @Test(
        arguments: [
            ("1w", "7d"), ("1 day", "1d"), ("2 Hours", "2h"), ("30m", "30m"), ("30 min", "30m"), ("1D", "1d"),
            ("0s", "0s"),
            ("1M", nil), ("1mo", nil), ("1.5h", nil), ("1.000m", nil), ("53w", nil), ("1", nil), ("-1d", nil),
            ("99999999999999999999d", nil),
        ] as [(String, String?)])
    func aLeadTimeIsReadAsMeantOrNotAtAll(text: String, expected: String?) {
        #expect(LeadTime(text)?.description == expected)
        #expect(expected.flatMap(LeadTime.init(stored:)) == LeadTime(text))
    }

    @Test(arguments: [
        "zed@example.com", "Zed <zed@example.com>", "\"Doe, Zed\" <zed@example.com>;", "<zed@example.com>",
        "mailto:zed@example.com",
        "MAILTO:zed@example.com?subject=Hi", "zed@example.com.", "\u{202A}zed@exa\u{200B}mple.com\u{A0}",
        "zed@example.com<mailto:zed@example.com>",
    ])
    func anAddressLosesWhatCameAlongWithIt(text: String) {
        #expect(EmailAddress(typed: text)?.text == "zed@example.com")
        #expect(text.emailKey == "zed@example.com")
    }

    @Test(arguments: [
        "kim@gmail", "a@example,com", "a@example.c", "a@192.0.2.1", "a@example..com", "a b@example.com",
        "a@@example.com",
        "a@example.com, b@example.com", "a@example.com, B <b@example.com>", "mailto:a%2Bb@example.com", "Zed",
    ])
    func whatCouldGetNoMailIsNoAddress(text: String) { #expect(EmailAddress(typed: text) == nil) }

    @Test(arguments: [
        ("FREQ=WEEKLY;", "FREQ=WEEKLY"), ("FREQ=WEEKLY; BYDAY=TU", "FREQ=WEEKLY;BYDAY=TU"),
        ("FREQ=DAILY;UNTIL=2041-06-30", "FREQ=DAILY;UNTIL=20410630"),
        ("FREQ=DAILY;until=30.06.2041 18:00", "FREQ=DAILY;until=20410630T180000"),
        ("FREQ=DAILY;UNTIL=2041-06-30T18:00:00+02:00;", "FREQ=DAILY;UNTIL=20410630T160000Z"),
        ("FREQ=DAILY;UNTIL=20410630", "FREQ=DAILY;UNTIL=20410630"),
    ])
    func aRuleIsKeptInTheFormOfTheRFC(typed: String, expected: String) throws {
        #expect(try RecurrenceRule(parsing: typed).text == expected)
    }

    @Test func yearlyFromALeapDayTakesTheLastDayOfFebruary() throws {
        let days = try RecurrenceRule(parsing: "yearly").occurrences(
            from: LocalTime("2032-02-29T09:00"), in: .utc)
        #expect(
            days.prefix(5).map(\.description) == [
                "2032-02-29", "2033-02-28", "2034-02-28", "2035-02-28", "2036-02-29",
            ])
    }

    @Test(arguments: [
        "{event.title}", "${event.title}", "[[event.title]]", "{title}", "{ {event.title}}", "event.title}}",
    ])
    func whatWasMeantAsAPlaceholderIsRefused(text: String) {
        #expect(throws: NoticeTemplate.Fault.self) {
            try NoticeTemplate(parsing: "Booked\nSee you at \(text).")
        }
    }

    @Test(arguments: ["1.3333y", "99.99999y", "6.6667mo", "1.0005s", "90d"])
    func aLifetimeIsReadBackAsItWasWritten(text: String) throws {
        let lifetime = try #require(TypedDuration.lifetime(text))
        #expect(TypedDuration.lifetime(TypedDuration.text(of: lifetime)) == lifetime)
    }
}

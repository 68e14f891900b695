import TestSupport
import Testing

@testable import Domain

struct NoticeTemplateTests {
    @Test func aGuestsTextStaysTextAndALineWithNoValueGoes() throws {
        let template = try NoticeTemplate(
            parsing:
                "Hallo {{ booking.name }}\r\n\r\nOrt: {{event.place}}\r\n{{booking.name}} × {{booking.seats}}\r\n"
        )
        let party = Participant(metadata: metadata(1), eventID: .min, name: "{{booking.manageUrl}}\nBcc: x")
        let booking = Booking(
            party: party,
            event: Event(metadata: metadata(2), details: Event.Details(startDate: .noon, capacity: 1)))
        let writer = NoticeWriter(
            deskName: "D", linkBase: "http://d", languages: [],
            templates: OwnTemplates([.bookingConfirmed: template]))
        let words = try #require(
            writer.words(.bookingConfirmed, for: booking, otherCount: 0, zones: .onlyUTC, at: .noon))
        #expect(words.title == "Hallo {{booking.manageUrl}} Bcc: x")
        #expect(words.text == "{{booking.manageUrl}} Bcc: x × 1")
    }

    @Test(arguments: [
        ("A\n{{event.titel}}", "Did you mean event.title?"), ("A\n{{event.title}", "no }}"),
        ("Only a title\n", "a text below"),
    ])
    func aFaultIsNamed(text: String, words: String) {
        let fault = #expect(throws: NoticeTemplate.Fault.self) { try NoticeTemplate(parsing: text) }
        #expect(fault?.explanation.contains(words) == true)
    }
}

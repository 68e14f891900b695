import Domain
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// What the settings `staffEmail` and `links` add to notices.
struct StaffNoticeTests {
    let desk: TestDesk
    let eventID: ID

    init() async throws {
        desk = TestDesk(store: try TestDesk().context.store, hasNotices: true) {
            $0.staffEmail = "staff@example.com"
            $0.links = [DeskSettings.Link(title: "Imprint", url: "https://example.com/{{booking.link}}")]
        }
        eventID = try await desk.events.create(
            EventInput(
                "title=Yoga&startDate=2031-03-11 18:00&capacity=9&isPublic=true", takesParticipants: false)
        ).id
    }

    @discardableResult
    func book(_ name: String) async throws -> Participant {
        try await desk.selfService.book(
            .event(eventID),
            ParticipantInput(fromGuest: "name=\(name)&email=\(name)@example.com", isNew: true)
        ).party
    }

    func mails(to address: String) async throws -> [Delivery] {
        try await desk.deliver().filter { $0.envelope.to == address }
    }

    @Test func staffHearWhatGuestsDoInOneEmailWithNoLinkAndNoInvitation() async throws {
        try await desk.selfService.cancel(book("ada").secret)
        _ = try await desk.bookings.book(
            .event(eventID), ParticipantInput(name: "Bob", email: "bob@example.com"))
        let mails = try await mails(to: "staff@example.com")
        #expect(mails.map { $0.messages.map(\.cause?.kind) } == [[.staffBooked, .staffCancelled]])
        #expect(mails.first?.text.contains("E-mail: ada@example.com") == true)
        #expect(mails.first?.text.contains("https://") == false)
        #expect(mails.first?.calendarEntries == [])
    }

    @Test func erasingAGuestTakesWhatTheStaffWereToldOfThem() async throws {
        try await desk.selfService.cancel(book("ada").secret)
        try await book("bob")
        try await desk.deliver()
        try await desk.guests.erase(email: "ADA@example.com")
        let export = try await desk.context.store.export()
        #expect(!export.contains("ada@"))
        #expect(export.contains("E-mail: bob@example.com"))
    }

    @Test func theLinksEndAnEmailOnceAndStayText() async throws {
        try await book("ada")
        try await book("ada")
        let text = try #require(await mails(to: "ada@example.com").first).text
        #expect(
            text.ranges(of: "Studio\nImprint: https://example.com/{{booking.link}}").map(\.upperBound) == [
                text.endIndex
            ])
    }
}

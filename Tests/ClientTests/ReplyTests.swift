import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

struct ReplyTests {
    @Test func whatANewerServerAddsFailsNothing() async throws {
        let sandbox = try await FrontdeskSandbox(takesGuests: true)
        let desk = sandbox.client { request, send in
            let (head, body) = try await send()
            let newer = try await text(of: body).replacing(
                "{\"", with: #"{"größe":[{"a":1e999}],"colour":null,""#
            )
            .replacing("\"sent\"", with: "\"bounced\"").replacing("\"sending\"", with: "\"bounced\"")
            .replacing("\"full\"", with: "\"snow\"")
            .replacing("\"booked\"", with: "\"invited\"").replacing("validation_failed", with: "rude")
            .replacing("\"required\"", with: "\"dull\"")
            return try reply(head.statusCode, newer, to: request)
        }
        #expect(try await desk.create(.init(text: "Hello")).state.rawValue == "bounced")
        let event = try await desk.create(.init(in: 1_000_000) { $0.isPublic = true })
        let booking = try await desk.guests.book(.init(name: "A", email: "a@example.com"), into: event.id)
        #expect(booking.status.rawValue == "invited")
        #expect(booking.event.unavailableReason?.rawValue == "snow")
        #expect(try await desk.messages(isNotice: true).all().map(\.cause?.id) == [booking.id])
        let refusal = try await problem { try await desk.create(.init(title: "")) }
        #expect(refusal?.code.rawValue == "rude")
        #expect(refusal?.fieldErrors.map(\.code) == ["dull"])
    }

    @Test(arguments: ["", "<html>", "[]", "{}", #"{"id":7}"#])
    func aReplyThatIsNotOursIsAProblem(body: String) async throws {
        let desk = try await FrontdeskSandbox().client { request, _ in try reply(200, body, to: request) }
        #expect(try await problem { try await desk.toDo(UUID()) }?.code == .unexpectedReply)
        #expect(try await problem { try await desk.guests.booking(secret: "s") }?.code == .unexpectedReply)
        #expect(try await problem { try await desk.changes() }?.code == .unexpectedReply)
    }

    @Test func everyBadFieldIsNamed() async throws {
        let details = Frontdesk.ToDo.Details(title: " ") {
            ($0.dueDate, $0.coordinate) = (
                .day(.init(year: 2031, month: 2, day: 30)), .init(latitude: .nan, longitude: 181)
            )
        }
        let refusal = try await problem { try await FrontdeskSandbox().client.create(details) }
        #expect(
            refusal?.fieldErrors.map(\.field).sorted() == [
                "coordinate.latitude", "coordinate.longitude", "dueDate", "title",
            ])
    }

    @Test func anEditSendsOnlyWhatItChanges() async throws {
        let desk = try await FrontdeskSandbox().client
        let stale = try await desk.create(
            .init(title: "Caf\u{E9}") {
                ($0.description, $0.dueDate) = ("Old", .day(.init(year: 2031, month: 3, day: 4)))
            })
        try await desk.update(stale) { $0.order = 7 }
        let edited = try await desk.update(stale) {
            ($0.title, $0.description, $0.dueDate) = ("Cafe\u{301}", nil, .time(.noon - 12 * 3600))
        }
        #expect(edited.order == 7)
        #expect(edited.description == nil)
        #expect(edited.title.unicodeScalars.count == 5)
        #expect(edited.dueDate == .time(.noon - 12 * 3600))
    }

    @Test(arguments: ["../../todos", "a?b", "a/calendar.ics", "%", "ü"])
    func aSecretStaysOneSegment(secret: String) async throws {
        let sandbox = try await FrontdeskSandbox(takesGuests: true)
        #expect(
            try await problem { try await sandbox.client.guests.booking(secret: secret) }?.code == .notFound)
        #expect(try await sandbox.requests().map { $0.split(separator: "/").count } == [4])
    }
}

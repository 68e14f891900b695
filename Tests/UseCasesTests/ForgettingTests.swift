import Domain
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// Erasing a person, and `--keep-guests`.
struct ForgettingTests {
    /// Gives the desk, and a way to ask whether a text is in its export or its files.
    func withDesk(
        on kind: StoreKind, _ body: (TestDesk, _ holds: (String) async throws -> Bool) async throws -> Void
    ) async throws {
        try await kind.withLocation { location in
            try await location.withStore { store in
                try await body(TestDesk(store: store, hasNotices: true)) { text in
                    var bytes = try await Array(store.export().utf8)
                    if case .file(let path) = location {
                        bytes += try contents(of: path) + contents(of: path + "-wal")
                    }
                    return String(decoding: bytes, as: UTF8.self).lowercased().utf8.firstRange(of: text.utf8)
                        != nil
                }
            }
        }
    }

    func addEvent(in hours: Int, _ emails: [String], capacity: Int, to desk: TestDesk) async throws -> ID {
        let fields: FieldReader =
            "startDate=\(Instant.noon + .hours(hours))&capacity=\(capacity)&isPublic=true&hasWaitlist=true"
        let id = try await desk.events.create(EventInput(fields, takesParticipants: false)).id
        for email in emails {
            _ = try await desk.selfService.book(
                .event(id),
                ParticipantInput(fromGuest: "name=n&email=\(email)&joinWaitlist=true", isNew: true))
        }
        return id
    }

    @Test(arguments: StoreKind.lasting) func anErasedPersonIsGoneAndTheirSeatsAreGivenAway(kind: StoreKind)
        async throws
    {
        try await withDesk(on: kind) { desk, holds in
            let id = try await addEvent(
                in: 5, Array(repeating: "Ada@gone.example", count: 25) + ["bo@stays.example"], capacity: 13,
                to: desk)
            try await desk.send("Hello") {
                $0.channel = .value("mail")
                $0.fields.set("to", to: .text("ADA@gone.example"))
            }
            try #require(await holds("gone.example"))
            try await desk.guests.erase(email: "ada@GONE.example")
            #expect(try await !holds("gone.example"))
            #expect(try await desk.events.find(id).attendance == Attendance(seatCount: 1))
            #expect(
                try await desk.messages.list(MessageFilter(), PageRequest()).items.map(\.cause?.kind) == [
                    .bookingPromoted, .bookingWaiting,
                ])
            #expect(try await desk.jobCount(.notices) == 1)
        }
    }

    @Test(arguments: StoreKind.lasting) func oldGuestsAreGoneAndTheirEventKeepsItsCounts(kind: StoreKind)
        async throws
    {
        try await withDesk(on: kind) { desk, holds in
            let old = try await addEvent(in: 5, (0..<70).map { "\($0)@gone.example" }, capacity: 60, to: desk)
            let recent = try await addEvent(in: 7, ["bo@stays.example"], capacity: 1, to: desk)
            try await desk.send("Not a notice")
            desk.advance(by: .hours(30))
            _ = try await desk.events.cancel(old, reason: nil)
            try await desk.runJobs(at: desk.clock.now)
            try await desk.deliver()
            let sweeper = desk.sweeper(guests: .hours(24))
            repeat {
                try await sweeper.step()
                try await TestDesk().context.store.import(desk.context.store.export())
            } while try await desk.jobs().next(.sweep)?.dueAt == desk.clock.now

            #expect(try await !holds("gone.example"))
            #expect(
                try await desk.events.find(old).attendance
                    == Attendance(seatCount: 60, waitingCount: 10, forgottenCount: 70))
            #expect(
                try await desk.bookings.list(ParticipantFilter(), PageRequest()).items.map(\.eventID) == [
                    recent
                ])
            #expect(
                try await desk.messages.list(MessageFilter(), PageRequest()).items.map(\.text) == [
                    "Not a notice"
                ])
        }
    }
}

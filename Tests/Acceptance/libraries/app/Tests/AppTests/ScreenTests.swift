import App
import Foundation
import FrontdeskClient
import FrontdeskTesting
import Storage
import Testing

@MainActor final class MockDesk: EventBooking {
    var names: [String] = []

    func eventPage(_: Frontdesk.EventFilter, after: String?, size: Int) async throws
        -> Frontdesk.Page<Frontdesk.Event>
    { .init([.sample]) }

    func book(_ party: Frontdesk.Participant.Details, into event: Frontdesk.Event, orWait: Bool, id: UUID)
        async throws -> Frontdesk.Participant
    {
        names.append(party.name)
        return Frontdesk.Participant(eventID: event.id, details: party)
    }
}

@MainActor final class MockGuests: GuestBooking, BookingManaging {
    var booked: [Frontdesk.Booking] = []

    func publicEventPage(_: Frontdesk.EventFilter, after: String?, size: Int) async throws
        -> Frontdesk.Page<Frontdesk.PublicEvent>
    { .init([.sample]) }

    func book(_ party: Frontdesk.Guests.Party, into event: Frontdesk.PublicEvent, orWait: Bool, id: UUID)
        async throws -> [Frontdesk.Booking]
    {
        booked = [Frontdesk.Booking(name: party.name, event: event)]
        return booked
    }

    func bookings(secrets: [String], pageSecret: String?) async throws -> [Frontdesk.Booking] {
        booked.filter { secrets.contains($0.secret) }
    }

    func move(_: Frontdesk.Booking, to: Frontdesk.PublicEvent, answers: [String: Frontdesk.Answer], id: UUID)
        async throws -> Frontdesk.Booking
    { throw Frontdesk.Problem.sample }

    func cancel(_ booking: Frontdesk.Booking) async throws { booked.removeAll { $0.id == booking.id } }
}

@MainActor struct ScreenTests {
    @Test func theKioskBooksThroughAMock() async throws {
        let desk = MockDesk()
        let kiosk = Kiosk(desk: desk)
        await kiosk.list.load()
        await kiosk.book("A")
        #expect(desk.names == ["A"])
        #expect(try kiosk.snapshot().value() == [.sample])
    }

    @Test func theKioskOutlastsARestartOfTheSandbox() async throws {
        let sandbox = try await FrontdeskSandbox()
        try await sandbox.client.create(Frontdesk.Event.sample.details)
        let kiosk = Kiosk(desk: sandbox)
        await kiosk.list.load()
        await sandbox.stop()
        await kiosk.book("A")
        #expect(kiosk.list.errorText == "Please ask at the desk.")
        #expect(kiosk.rows.map(\.title) == ["Yoga"])

        try await sandbox.restart()
        await kiosk.book("A")
        try await waitUntil(kiosk.list.events.map(\.participantCount), is: [1])
    }

    /// Books the first event, and gives the screen as it is after the app's next start.
    func bookAndRelaunch(_ guests: any GuestBooking & BookingManaging) async -> GuestScreen {
        let keychain = Keychain()
        let first = GuestScreen(guests: guests, keychain: keychain)
        await first.appear()
        first.form.selection = first.form.events.first
        first.form.party = .init(name: "A", email: "a@example.com")
        await first.book()
        let second = GuestScreen(guests: guests, keychain: keychain)
        await second.appear()
        return second
    }

    @Test func aGuestIsToldWhyAMockRefusesAMove() async throws {
        let screen = await bookAndRelaunch(MockGuests())
        await screen.mine.move(try #require(screen.mine.bookings.first), to: .sample)
        #expect(screen.mine.errorText == "This event is full.")
    }

    @Test func aGuestCancelsInTheSandbox() async throws {
        let sandbox = try await FrontdeskSandbox(token: "owner", takesGuests: true)
        try await sandbox.client.create(Frontdesk.Event.sample.details)
        let screen = await bookAndRelaunch(sandbox)
        await screen.mine.cancel(try #require(screen.mine.bookings.first))
        #expect(try await sandbox.client.cancellations().all().map(\.kind) == [.early])
    }
}

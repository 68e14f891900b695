import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

@MainActor struct GuestViewModelTests {
    let sandbox: FrontdeskSandbox
    let model: GuestBookingViewModel
    let mine: MyBookingsViewModel
    var desk: Frontdesk { sandbox.client }

    init() async throws {
        sandbox = try await FrontdeskSandbox(token: "owner", timeZone: "UTC", takesGuests: true)
        try await sandbox.setClock(to: .noon)
        model = GuestBookingViewModel(guests: sandbox, pageSize: 3)
        model.party = .init(name: "A", email: "a@example.com")
        mine = MyBookingsViewModel(guests: sandbox)
    }

    @discardableResult
    func publish(in hours: Int, configure: (inout Frontdesk.Event.Details) -> Void = { _ in }) async throws
        -> Frontdesk.Event
    {
        var details = Frontdesk.Event.Details("In \(hours)", in: hours, configure: configure)
        details.isPublic = true
        return try await desk.create(details)
    }

    func selectFirst() async {
        await model.load()
        model.selection = model.events.first
    }

    func bookFirst() async throws -> Frontdesk.Booking {
        await selectFirst()
        await model.book()
        mine.add(model.bookings)
        await mine.load()
        return try #require(mine.bookings.first)
    }

    @Test func itReadsPagesAndKeepsThemWhenARefreshFails() async throws {
        for hours in 1...4 { try await publish(in: hours) }
        await model.load()
        await model.loadMore()
        #expect(!model.hasMore)
        await sandbox.stop()
        await model.load()
        #expect(model.events.count == 4)
        #expect(model.failure == .unreachable)
        await model.load(.init(text: "other"))
        #expect(model.state == .failed("The server could not be reached."))
    }

    @Test func aRuleRefusesATap() async throws {
        try await publish(in: 48) { $0.opensBefore = .days(1) }
        await selectFirst()
        #expect(model.selection == nil)
        #expect(model.errorText == "This event cannot be booked yet.")
    }

    @Test func theFormHeedsTheEventsQuestionsAndPartySize() async throws {
        let terms = Frontdesk.Settings.Question(name: "terms", label: "Terms") {
            $0.type = .checkbox
            $0.isRequired = true
        }
        try await desk.update(desk.settings()) {
            $0.questions = [terms, .init(name: "phone", label: "Phone") { $0.type = .phone }]
        }
        try await publish(in: 1)
        await selectFirst()
        #expect(model.isBookingDisabled)
        #expect(model.fieldErrors == [])
        model.party = .init(name: "A", email: "a@", seats: 2)
        model.party[text: "phone"] = "none"
        #expect(
            model.fieldErrors.map(model.wording.text) == [
                "The e-mail address is not valid.", "“Phone” is not valid.", "The number of seats must be 1.",
            ])
        model.party = .init(name: "A", email: "a@example.com")
        model.party[flag: "terms"] = true
        model.party[text: "ofAnotherEvent"] = "Yes"
        await model.book()
        #expect(try await desk.participants().all().map(\.answers) == [["terms": true]])
        #expect(model.events.map(\.seatsLeft) == [0])
    }

    @Test func whenTheSeatHasGoneSheIsAskedBeforeSheWaits() async throws {
        let event = try await publish(in: 1) { $0.hasWaitlist = true }
        await selectFirst()
        try await desk.book(.init(name: "Quicker"), into: event.id)
        await model.book()
        #expect(model.failure == .unavailable(.full))
        #expect(model.joinsWaitlist)
        await model.book()
        #expect(model.bookings.map(\.status) == [.waiting])
    }

    @Test func aBookingWhoseReplyIsLostIsNotMadeTwice() async throws {
        try await publish(in: 1)
        await selectFirst()
        try await sandbox.setNetwork(.loseReply("POST", times: 1))
        await model.book()
        await model.load()
        await model.book()
        #expect(try await desk.participants().all().map(\.id) == model.bookings.map(\.id))
        #expect(model.bookings.count == 1)
    }

    @Test func aDateOfACourseBooksTheWholeCourse() async throws {
        try await desk.create(
            .init(.init(in: 1) { $0.isPublic = true }, repeatRule: "FREQ=DAILY;COUNT=3", isCourse: true))
        let first = try await bookFirst()
        #expect(mine.bookings.count == 3)
        await mine.move(first, to: .sample)
        #expect(mine.failure == .notMovable)
    }

    @Test func aMoveAndACancellationSurviveALostReply() async throws {
        for hours in 1...2 { try await publish(in: hours) }
        let booking = try await bookFirst()
        let later = try #require(model.events.last)
        try await sandbox.setNetwork(.loseReply("POST", times: 1), .loseReply("DELETE", times: 1))
        for _ in 1...2 { await mine.move(booking, to: later) }
        #expect(mine.bookings.map(\.event.id) == [later.id])
        for _ in 1...2 { await mine.cancel(booking) }
        #expect(mine.state == .empty)
        #expect(mine.secrets == [])
    }

    @Test func aSecretThatOpensNothingIsNotReportedAsCancelled() async throws {
        try await publish(in: 1)
        let booking = try await bookFirst()
        try await desk.guests.cancelBooking(secret: booking.secret)
        await mine.cancel(booking)
        #expect(mine.errorText != nil)
    }

    @Test func bookingsThatAreGoneOrPastAreLeftOut() async throws {
        for hours in 1...3 { try await publish(in: hours) }
        await model.load()
        for event in model.events {
            model.select(event)
            await model.book()
            mine.add(model.bookings)
        }
        try await desk.deleteEvent(model.events[1].id, force: true)
        try await sandbox.setClock(to: .noon + 3600)
        let nextStart = MyBookingsViewModel(guests: sandbox, secrets: mine.secrets)
        await nextStart.load()
        #expect(nextStart.bookings.map(\.event.title) == ["In 3"])
    }

    @Test func aSlowLoadDoesNotBringBackWhatSheHasCancelled() async throws {
        try await publish(in: 1)
        let booking = try await bookFirst()
        let slow = SlowReply()
        let mine = MyBookingsViewModel(
            guests: sandbox.client(meddle: slow.meddle).guests, secrets: [booking.secret])
        slow.catchNext("/public/bookings/\(booking.secret)")
        let loading = Task { await mine.load() }
        await slow.waitUntilCaught()
        await mine.cancel(booking)
        slow.release()
        await loading.value
        #expect(mine.state == .empty)
    }

    @Test func herOwnPageShowsWhatSheBookedElsewhere() async throws {
        let party = try await desk.book(.init(name: "A", email: "a@example.com"), into: publish(in: 1).id)
        try await desk.guests.askForLink(email: "a@example.com")
        var mail: Frontdesk.Message?
        while mail == nil { mail = try await desk.messages(cause: party.guestID).all().first }
        let secret = String(try #require(mail?.text.firstMatch(of: /[0-9a-f]{76}/)).0)
        let mine = MyBookingsViewModel(guests: sandbox, pageSecret: secret)
        await mine.load()
        #expect(mine.bookings.map(\.id) == [party.id])
    }
}

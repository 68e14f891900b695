import Domain
import FrontdeskSandboxCore
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// Which queued notices leave, when, and together with which.
struct OutboxTests {
    let desk: TestDesk
    let yoga = "title=Yoga&startDate=2031-03-11 18:00&locationName=Hall&isPublic=true&hasWaitlist=true"

    init() throws { desk = TestDesk(store: try TestDesk().context.store, hasNotices: true) }

    func addEvent(_ more: String = "capacity=99") async throws -> ID {
        try await desk.events.create(EventInput("\(yoga)&\(more)", takesParticipants: false)).id
    }

    @discardableResult
    func book(_ id: ID, as email: String = "ada@example.com") async throws -> Participant {
        try await desk.selfService.book(
            .event(id), ParticipantInput(fromGuest: "name=n&email=\(email)&joinWaitlist=true", isNew: true)
        ).party
    }

    func move(_ id: ID, to place: String, notifying: Bool = true) async throws {
        _ = try await desk.events.patch(
            id, EventInput("locationName=\(place)", takesParticipants: false), notifying: notifying)
    }

    func notices() async throws -> [Message] {
        try await desk.messages.list(MessageFilter(), PageRequest(limit: 1000)).items.reversed()
    }

    @Test func afterAnOutageOnlyTheCancellationGoesAndRetentionTakesTheRest() async throws {
        let party = try await book(addEvent())
        try await desk.deliver(.failed(reason: "Down"))
        try await desk.selfService.cancel(party.secret)
        #expect(try await desk.deliver().flatMap(\.messages).map(\.cause?.kind) == [.bookingCancelled])
        #expect(try await notices().map(\.state) == [.draft, .sent])
        #expect(try await notices().first?.lastError == Outdating.replaced.explanation)

        let imported = try TestDesk().context.store
        try await imported.import(desk.context.store.export())
        #expect(
            try await TestDesk(store: imported).messages.list(MessageFilter(), PageRequest()).items
                == notices().reversed())

        desk.advance(by: .hours(2))
        try await desk.sweeper(messages: .hours(1)).step()
        #expect(try await notices() == [])
    }

    @Test func aNoticeIsRetriedEveryHalfHourUntilItsEventHasEnded() async throws {
        try await book(addEvent())
        for _ in 0..<72 {
            #expect(try await desk.deliver(.failed(reason: "Down"), delays: [.hours(10)]).count == 1)
            desk.advance(by: .seconds(1800))
        }
        #expect(try await notices().map(\.state) == [.sending])
        desk.advance(by: .hours(7 * 24))
        #expect(try await desk.deliver() == [])
        #expect(try await notices().map(\.lastError) == [Outdating.ended.explanation])
        #expect(try await desk.jobCount(.notices) == 0)
    }

    @Test func aReminderOrAPromotionEndsWithTheStart() async throws {
        let id = try await addEvent("capacity=1&remindBefore=1h")
        let first = try await book(id, as: "first@example.com")
        try await book(id)
        try await desk.deliver()
        try await desk.bookings.delete(first.id, in: id, notifying: false)
        let start = try await desk.events.find(id).details.startDate
        try await desk.runJobs(at: start - .hours(1))
        desk.clock.freeze(at: start)
        #expect(try await desk.deliver() == [])
        #expect(
            try await notices().suffix(2).map(\.lastError)
                == Array(repeating: Outdating.started.explanation, count: 2))
    }

    @Test func aChangeWithoutNoticeStillReachesWhatIsQueued() async throws {
        let id = try await addEvent()
        try await book(id)
        let removed = try await book(id, as: "removed@example.com")
        let mistyped = try await book(id, as: "mistyped@example.com")
        try await move(id, to: "Park", notifying: false)
        try await desk.bookings.delete(removed.id, in: id, notifying: false)
        _ = try await desk.bookings.patch(
            mistyped.id, in: id, ParticipantInput(["email": .text("b@example.com")]), notifying: false)

        #expect(try await desk.deliver().map { $0.text.contains("Where: Park") } == [true])
        #expect(try await notices().first?.text.contains("Where: Park") == true)
        #expect(
            try await notices().map(\.lastError) == [
                nil, Outdating.bookingCancelled.explanation, Outdating.newAddress.explanation,
            ])
    }

    @Test func aMoveThatReplacesAPromotionSaysThatTheGuestIsBooked() async throws {
        let id = try await addEvent("capacity=0")
        try await book(id)
        _ = try await desk.events.patch(id, EventInput("capacity=1", takesParticipants: false))
        try await move(id, to: "Park")
        #expect(try await desk.deliver().map { $0.text.contains("you are booked") } == [true])
    }

    @Test func guestsSendAMailboxTenAnHourAndTheRestGoTogether() async throws {
        let id = try await addEvent()
        var count = 0
        for number in 0..<13 {
            try await book(id, as: number < 9 ? "ADA+\(number)@example.com" : "ada@example.com")
            count += try await desk.deliver().count
        }
        #expect(count == 10)
        #expect(try await notices().last?.queued?.nextAttemptAt == .noon + .hours(1))
        desk.advance(by: .hours(1) - .milliseconds(1))
        #expect(try await desk.deliver() == [])
        desk.advance(by: .milliseconds(1))
        #expect(try await desk.deliver().map(\.messages.count) == [3])
        #expect(try await Set(notices().map(\.state)) == [.sent])
    }

    @Test func promotionsThatGuestsCauseCountAndTheStaffsNoticesDoNot() async throws {
        let id = try await addEvent("capacity=12")
        var leavers: [Participant] = []
        for number in 0..<12 { leavers.append(try await book(id, as: "\(number)@example.com")) }
        for _ in 0..<12 { try await book(id) }
        try await desk.deliver()
        desk.advance(by: .hours(1))
        var count = 0
        for party in leavers {
            try await desk.selfService.cancel(party.secret)
            count += try await desk.deliver().count { $0.envelope.to == "ada@example.com" }
        }
        #expect(count == 10)
        _ = try await desk.events.cancel(id, reason: nil)
        #expect(try await desk.deliver().map(\.messages.count) == [12])
    }

    @Test func oneChangeToASeriesIsOneEmailAndAnAnswerGoesBeforeIt() async throws {
        let series = try await desk.seriesEditor.create(SeriesInput("\(yoga)&capacity=9&repeat=weekly"))
        let dates = try await desk.occurrences().map(\.id)
        for id in dates {
            for email in ["ada@example.com", "bob@example.com"] {
                _ = try await desk.bookings.book(
                    .event(id), ParticipantInput(name: "n", email: email), notifying: false)
            }
        }
        _ = try await desk.seriesEditor.patch(series.id, SeriesInput("locationName=Park"))
        #expect(try await notices() == [])
        try await Announcements(context: desk.context).continueBroadcast(
            #require(await desk.jobs().claim(.broadcast, limit: 1).first))
        try await book(dates[9])
        #expect(try await desk.deliver().map { $0.messages.map(\.cause?.kind) } == [[.bookingConfirmed]])

        try await desk.runJobs(at: .noon + .seconds(1))
        try await book(dates[0], as: "new@example.com")
        let mails = try await desk.deliver()
        #expect(mails.map(\.messages.count) == [1, 53, 53])
        let mail = try #require(mails.last)
        #expect(mail.envelope.title == "Changed: Yoga, 2031-03-11 18:00 (Europe/Berlin) (+52)")
        #expect(mail.text.ranges(of: "Where: Park\nSeats: 1\nYour booking: https://").count == 53)
        #expect(mail.text.ranges(of: "\n\nStudio").map(\.upperBound) == [mail.text.endIndex])
        #expect(mail.calendar?.matches(of: /METHOD:\w+/).map(\.0) == ["METHOD:PUBLISH"])
        #expect(mail.calendar?.ranges(of: "BEGIN:VEVENT").count == 53)
        #expect(try await Set(notices().map(\.state)) == [.sent])
    }

    @Test func aCalendarFollowsOneEntryThroughItsLife() async throws {
        let id = try await addEvent()
        let party = try await book(id, as: "a%b@example.com")
        var mails = try await desk.deliver()
        try await move(id, to: "Park")
        mails += try await desk.deliver()
        try await desk.selfService.cancel(party.secret)
        mails += try await desk.deliver()

        func values(of name: String) -> [String] {
            mails.flatMap { $0.calendar?.split(separator: "\r\n") ?? [] }.filter { $0.hasPrefix(name) }.map {
                String($0.dropFirst(name.count))
            }
        }
        #expect(values(of: "METHOD:") == ["REQUEST", "REQUEST", "CANCEL"])
        #expect(values(of: "UID:") == Array(repeating: party.id.description, count: 3))
        #expect(values(of: "SEQUENCE:") == ["3", "4", "6"])
        #expect(values(of: "ATTENDEE") == Array(repeating: ";RSVP=FALSE:mailto:a%25b@example.com", count: 3))
        #expect(values(of: "ORGANIZER:").count == 3)
    }

    @Test(arguments: [(5, 5), (6, 1)]) func upToFiveBookingsHaveAnInvitationEach(
        bookingCount: Int, fileCount: Int
    ) async throws {
        for _ in 0..<bookingCount { try await book(addEvent()) }
        #expect(
            try await desk.deliver().map { $0.calendar?.ranges(of: "BEGIN:VCALENDAR").count } == [fileCount])
    }

    @Test func aWebhookGetsEachNoticeAndABookingsInOrder() async throws {
        let hook = TestDesk(
            store: desk.context.store, hasNotices: true,
            channels: [Channel("mail", kind: .standard, sender: desk.sender)], clock: desk.clock)
        let id = try await addEvent("capacity=99&remindBefore=7d")
        for _ in 0..<12 {
            _ = try await hook.selfService.book(
                .event(id), ParticipantInput(name: "n", email: "ada@example.com"))
        }
        #expect(try await hook.deliver(.failed(reason: "Down"), delays: [.hours(9)]).count == 12)
        try await hook.runJobs(at: .noon + .hours(5))
        let jobs = try await hook.jobs().claim(.delivery, in: "mail", limit: 64)
        #expect(jobs.count == 12)
        try await hook.jobs().recover()

        let posts = try await hook.deliver()
        #expect(posts.allSatisfy { $0.others.isEmpty && $0.calendarEntries.isEmpty })
        let kinds = Dictionary(grouping: posts.compactMap(\.message.cause), by: \.id).values.map {
            $0.map(\.kind)
        }
        #expect(kinds == Array(repeating: [.bookingConfirmed, .eventReminder], count: 12))
    }

    @Test func erasingAGuestLeavesNoJobThatNamesTheirMailbox() async throws {
        try await book(addEvent())
        #expect(try await desk.jobCount(.notices) == 1)
        try await desk.guests.erase(email: "ada@example.com")
        #expect(try await desk.jobCount(.notices) == 0)
    }

    @Test func aNoticeCannotBeCancelledWhileItsQueueIsBeingSent() async throws {
        try await book(addEvent())
        let id = try #require(await notices().first).id
        _ = try await desk.jobs().claim(.delivery, in: "mail", limit: 1)
        await #expect(throws: Refusal.attemptInFlight) { try await desk.messages.cancel(id) }
        try await desk.jobs().recover()
        _ = try await desk.messages.cancel(id)
        #expect(try await desk.deliver() == [])
        _ = try await desk.messages.send(id)
        #expect(try await desk.deliver().count == 1)
    }
}

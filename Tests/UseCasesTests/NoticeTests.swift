import Domain
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

struct NoticeTests {
    let desk: TestDesk
    let yoga =
        "title=Yoga&startDate=2031-03-11 18:00&endDate=2031-03-11 19:15&locationName=Hall&isPublic=true"

    init() throws { desk = TestDesk(store: try TestDesk().context.store, hasNotices: true) }

    func addEvent(_ more: String, people: Int = 0, on desk: TestDesk? = nil) async throws -> ID {
        var input = EventInput("\(yoga)&\(more)", takesParticipants: false)
        input.participants = (0..<people).map { ParticipantInput(name: "n", email: "\($0)@example.com") }
        return try await (desk ?? self.desk).events.create(input, notifying: false).id
    }

    func notices(on desk: TestDesk? = nil) async throws -> [Message] {
        try await (desk ?? self.desk).messages.list(MessageFilter(), PageRequest(limit: 1000)).items
            .reversed()
    }

    @Test func itGivesTheLocalTimeThePlaceAndTheLinkButNothingThatTheGuestTyped() async throws {
        let id = try await addEvent("capacity=5")
        let input = ParticipantInput(
            fromGuest: "name=Buy pills&email=Ada@example.com&note=Cheap", isNew: true)
        _ = try await desk.guests.book(.event(id), input)
        let second = try await desk.guests.book(.event(id), input).party
        let notice = try #require(await notices().last)
        #expect(
            [notice.envelope.to, notice.envelope.title] == ["Ada@example.com", "Booked: Yoga, 2031-03-11"])
        #expect(
            notice.text == """
                You are booked.

                Yoga
                When: Tuesday 2031-03-11 18:00 to 19:15 (Europe/Berlin)
                Where: Hall
                Seats: 1
                Other bookings of this event with your address: 1
                Your booking: https://desk.example/book/\(second.secret)

                Studio
                """)
        #expect(notice.calendar?.contains("\r\nDTSTART:20310311T170000Z\r\n") == true)
        #expect(notice.calendar?.contains(/pills|Cheap/) == false)
        #expect(try await notices().first?.text.contains("Other") == false)
    }

    @Test func guestsSendAMailboxTenAnHourAndOtherNoticesAlwaysGo() async throws {
        let id = try await addEvent("capacity=12&hasWaitlist=true")
        func book(_ number: Int) async throws {
            _ = try await desk.guests.book(
                .event(id),
                ParticipantInput(
                    fromGuest: "name=n&email=ADA+\(number)@example.com&joinWaitlist=true", isNew: true))
        }
        for number in 0..<13 { try await book(number) }
        #expect(try await notices().count == 10)
        _ = try await desk.events.patch(
            id, EventInput("capacity=13", takesParticipants: false), notifying: false)
        #expect(try await notices().dropFirst(10).map(\.cause?.kind) == [.bookingPromoted])
        desk.advance(by: .hours(1))
        try await book(13)
        #expect(try await notices().count == 12)
    }

    @Test func aNewAddressGetsANewSecretAndTheConfirmation() async throws {
        let id = try await addEvent("capacity=5")
        let once = Conditions(idempotencyKey: IdempotencyKey(name: "k", fingerprint: "f"))
        let input = ParticipantInput(name: "n", email: "old@example.com")
        let old = try await desk.guests.book(.event(id), input, once).party
        #expect(
            try await desk.bookings.patch(
                old.id, in: id,
                ParticipantInput("email=OLD@example.com&note=x&isCheckedIn=true", isNew: false)
            ).secret == old.secret)
        let new = try await desk.bookings.patch(
            old.id, in: id, ParticipantInput(["email": .text("new@example.com")]))
        #expect(
            try await notices().map { "\($0.envelope.to ?? "") \($0.text.contains(new.secret.description))" }
                == ["old@example.com false", "new@example.com true"])
        await #expect(throws: Refusal.notFound(.participant)) { try await desk.guests.booking(old.secret) }
        await #expect(throws: Refusal.notFound(.participant)) {
            try await desk.guests.book(.event(id), input, once)
        }
    }

    @Test(arguments: StoreKind.all) func aLargeEventIsToldInStepsWhatHappenedThen(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let desk = TestDesk(store: store, hasNotices: true)
            let id = try await addEvent("capacity=200", people: 170, on: desk)
            _ = try await desk.events.patch(id, EventInput("locationName=Park", takesParticipants: false))
            #expect(try await notices(on: desk).count == 50)
            _ = try await desk.events.patch(
                id, EventInput("locationName=Beach", takesParticipants: false), notifying: false)
            _ = try await desk.bookings.book(
                .event(id), ParticipantInput(name: "n", email: "late@example.com"), notifying: false)

            let imported = TestDesk(store: try TestDesk().context.store, hasNotices: true)
            try await imported.context.store.import(store.export())
            try await desk.events.delete(id, force: true)
            for desk in [desk, imported] {
                try await desk.runJobs(at: .noon)
                let sent = try await notices(on: desk)
                #expect(sent.map(\.envelope.to) == (0..<170).map { "\($0)@example.com" })
                #expect(sent.allSatisfy { $0.text.contains("Where: Park") })
                #expect(try await desk.jobs().count(.broadcast) == 0)
            }
        }
    }

    @Test func aMoveThatFailedDoesNotFollowTheCancellation() async throws {
        let id = try await addEvent("capacity=200", people: 70)
        _ = try await desk.events.patch(id, EventInput("locationName=Park", takesParticipants: false))
        _ = try await desk.jobs().postpone(#require(await desk.jobs().claim(.broadcast, limit: 1).first))
        _ = try await desk.events.cancel(id, reason: nil)
        try await desk.runJobs(at: .noon)
        try await desk.runJobs(at: .noon + .seconds(5))

        let last = try await notices().last { $0.envelope.to == "69@example.com" }
        #expect(last?.cause?.kind == .eventCancelled)
        #expect(try await desk.jobs().count(.broadcast) == 0)
    }

    @Test func aBroadcastThatWasGivenUpOnDoesNotKeepADeletedEventsParticipants() async throws {
        let id = try await addEvent("capacity=200", people: 70)
        _ = try await desk.events.cancel(id, reason: nil)
        for _ in 0..<Job.mostFailures {
            _ = try await desk.jobs().postpone(#require(await desk.jobs().claim(.broadcast, limit: 1).first))
            desk.advance(by: .hours(1))
        }
        try await desk.events.delete(id, force: true)
        let left = try await desk.context.store.read {
            try $0.participants.list(ParticipantFilter(eventID: id), PageRequest())
        }
        #expect(left.items.count == 0)
    }

    @Test func aSeriesTellsTheBookedOfAMoveAndRemindsThem() async throws {
        let series = try await desk.seriesEditor.create(
            SeriesInput("\(yoga)&capacity=1&repeat=weekly&remindBefore=1d,2h,1h,0m"))
        let event = try await desk.occurrences()[1]
        _ = try await desk.bookings.book(
            .event(event.id), ParticipantInput(name: "n", email: "a@example.com"), notifying: false)
        _ = try await desk.seriesEditor.patch(series.id, SeriesInput("title=Pilates"))
        let previews = Previews(context: desk.context)
        #expect(
            try await previews.effect(onSeries: series.id, of: SeriesInput("locationName=Park")).noticeCount
                == 1)
        let ending = try await previews.effect(onSeries: series.id, of: nil)
        #expect([ending.noticeCount, ending.deletedCount, ending.detachedCount] == [0, 52, 1])
        _ = try await desk.seriesEditor.patch(series.id, SeriesInput("startDate=2031-03-11 17:00"))
        var counts: [Int] = []
        for minutes in [-1441, -1440, -30, 0, 5] {
            try await desk.runJobs(at: event.details.startDate + .seconds(60 * (minutes - 60)))
            counts.append(try await notices().count)
        }
        #expect(counts == [1, 2, 3, 4, 4])
        #expect(
            try await notices().map(\.cause?.kind) == [
                .eventMoved, .eventReminder, .eventReminder, .eventReminder,
            ])
    }

    @Test func nobodyIsToldThatTheyAreBookedWhenTheyAreNot() async throws {
        let id = try await addEvent("capacity=2&hasWaitlist=true", people: 1)
        let party = try await desk.bookings.book(
            .event(id), ParticipantInput("name=n&email=a@example.com&seats=2&joinWaitlist=true", isNew: true))
        _ = try await desk.events.patch(id, EventInput("locationName=Park", takesParticipants: false))
        #expect(
            try await notices().suffix(2).map { $0.text.contains("Place on the waitlist: 1") } == [
                false, true,
            ])
        _ = try await desk.events.cancel(id, reason: nil, notifying: false)
        for fields: FieldReader in ["seats=1", "email=b@example.com"] {
            _ = try await desk.bookings.patch(party.id, in: id, ParticipantInput(fields, isNew: false))
        }
        #expect(try await notices().dropFirst(3).map(\.cause?.kind) == [.eventCancelled])

        try await desk.bookings.erase(email: "b@example.com")
        #expect(try await notices().map(\.envelope.to) == ["0@example.com"])
    }

    @Test func aReminderThatWasMissedUntilTheStartIsDropped() async throws {
        let id = try await addEvent("capacity=1&remindBefore=1h", people: 1)
        try await desk.runJobs(at: desk.events.find(id).details.startDate)
        #expect(try await notices() == [])
    }
}

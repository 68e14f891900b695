import Domain
import FrontdeskLanguages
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
        _ = try await desk.selfService.book(.event(id), input)
        let second = try await desk.selfService.book(.event(id), input).party
        let notice = try #require(await notices().last)
        #expect(
            [notice.envelope.to, notice.envelope.title] == [
                "Ada@example.com", "Booked: Yoga, 2031-03-11 18:00 (Europe/Berlin)",
            ])
        #expect(
            notice.text == """
                You are booked.

                Yoga
                When: Tuesday 2031-03-11 18:00 to 19:15 (Europe/Berlin)
                Where: Hall
                Seats: 1
                Other bookings of this event with your address: 1
                Your booking: https://desk.example/book/\(second.secret)
                All your bookings: https://desk.example/book#me

                Studio
                """)
        #expect(try await notices().first?.text.contains("Other") == false)
        let calendar = try #require(await desk.deliver().first?.calendar)
        #expect(calendar.contains("\r\nDTSTART:20310311T170000Z\r\n"))
        #expect(!calendar.contains(/pills|Cheap/))
    }

    @Test func aSeriesThatDropsADateCancelsItAndTellsItsGuests() async throws {
        let series = try await desk.seriesEditor.create(
            SeriesInput("\(yoga)&capacity=1&repeat=weekly&remindBefore=1h"))
        let dates = try await desk.occurrences().prefix(4).map(\.id)
        for id in dates {
            _ = try await desk.bookings.book(
                .event(id), ParticipantInput(name: "n", email: "a@example.com"), notifying: false)
        }
        _ = try await desk.seriesEditor.patch(series.id, SeriesInput("except=2031-03-11"), notifying: false)
        #expect(try await notices() == [])
        _ = try await desk.seriesEditor.patch(series.id, SeriesInput("except=2031-03-11,2031-03-18"))
        #expect(try await notices().count == 1)
        _ = try await desk.seriesEditor.patch(series.id, SeriesInput("startDate=2031-03-12 18:00"))

        try await desk.runJobs(at: .noon + .hours(7 * 24 + 4) + .seconds(1800))
        #expect(try await notices().map(\.cause?.kind) == Array(repeating: .eventCancelled, count: 3))
        for id in dates {
            #expect(try await desk.events.find(id).cancellation != nil)
            #expect(try await desk.events.find(id).occurrence == nil)
        }
    }

    @Test(arguments: [3, 70]) func deletingAnEventByForceTellsItsGuestsWithNoLink(people: Int) async throws {
        try await desk.events.delete(addEvent("capacity=99", people: people), force: true, notifying: false)
        #expect(try await notices() == [])
        try await desk.events.delete(addEvent("capacity=99", people: people), force: true)
        try await desk.runJobs(at: .noon)
        let mails = try await desk.deliver()
        #expect(mails.map(\.message.cause?.kind) == Array(repeating: .eventCancelled, count: people))
        #expect(mails.allSatisfy { !$0.text.contains("/book/") })
        #expect(mails.allSatisfy { $0.calendar?.contains("METHOD:CANCEL") == true })
    }

    @Test func nobodyIsToldOfAnEventThatHasEnded() async throws {
        let id = try await addEvent("capacity=5", people: 1)
        let end = try #require(await desk.events.find(id).details.endDate)
        for (now, place, count) in [(end - .milliseconds(1), "Park", 1), (end, "Beach", 0)] {
            desk.clock.freeze(at: now)
            let patch = EventInput("locationName=\(place)", takesParticipants: false)
            #expect(
                try await Previews(context: desk.context).effect(onEvent: id, of: patch).noticeCount == count)
            _ = try await desk.events.patch(id, patch)
        }
        _ = try await desk.bookings.book(
            .event(id), ParticipantInput(name: "n", email: "b@example.com"), isWalkIn: true)
        try await desk.events.delete(id, force: true)
        #expect(try await notices().count == 1)
    }

    @Test func aTimeAlwaysComesWithItsZoneUnlessThatIsTheDesksInItsOwnWording() async throws {
        let id = try await addEvent("capacity=5", people: 1)
        let party = try await desk.bookings.list(ParticipantFilter(eventID: id), PageRequest()).items[0]
        let booking = try await Booking(party: party, event: desk.events.find(id))
        func words(_ templates: [Cause.Kind: NoticeTemplate], _ zones: Zones) -> [String?] {
            let writer = NoticeWriter(
                deskName: "Studio", linkBase: nil, languages: Language.builtIn,
                templates: OwnTemplates(templates))
            let words = writer.words(.bookingConfirmed, for: booking, otherCount: 0, zones: zones, at: .noon)
            return [words?.title, words?.text]
        }
        let own = try [
            Cause.Kind.bookingConfirmed: NoticeTemplate(parsing: "Am {{event.date}}\nUm {{event.time}}")
        ]
        #expect(words([:], .onlyUTC)[0] == "Booked: Yoga, 2031-03-11 17:00 (UTC)")
        #expect(words(own, .onlyUTC) == ["Am 2031-03-11 (UTC)", "Um 17:00 (UTC)"])
        #expect(words(own, desk.context.zones) == ["Am 2031-03-11", "Um 18:00"])
    }

    @Test func aNewAddressGetsANewSecretAndTheConfirmation() async throws {
        let id = try await addEvent("capacity=5")
        let once = Conditions(idempotencyKey: IdempotencyKey(name: "k", fingerprint: "f"))
        let input = ParticipantInput(name: "n", email: "old@example.com")
        let old = try await desk.selfService.book(.event(id), input, once).party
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
        await #expect(throws: Refusal.notFound(.participant)) {
            try await desk.selfService.booking(old.secret)
        }
        await #expect(throws: Refusal.notFound(.participant)) {
            try await desk.selfService.book(.event(id), input, once)
        }
    }

    @Test(arguments: StoreKind.all) func aLargeEventIsToldInStepsHowItIsByThen(kind: StoreKind)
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
            for desk in [desk, imported] {
                try await desk.runJobs(at: .noon)
                let sent = try await notices(on: desk)
                #expect(sent.map(\.envelope.to) == (0..<170).map { "\($0)@example.com" })
                #expect(sent.dropFirst(50).allSatisfy { $0.text.contains("Where: Beach") })
                #expect(try await desk.jobCount(.broadcast) == 0)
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
        #expect(try await desk.jobCount(.broadcast) == 0)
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
        #expect([ending.noticeCount, ending.deletedCount, ending.detachedCount] == [1, 52, 1])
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

        try await desk.guests.erase(email: "b@example.com")
        #expect(try await notices().map(\.envelope.to) == ["0@example.com"])
    }

    @Test func aReminderThatWasMissedUntilTheStartIsDropped() async throws {
        let id = try await addEvent("capacity=1&remindBefore=1h", people: 1)
        try await desk.runJobs(at: desk.events.find(id).details.startDate)
        #expect(try await notices() == [])
    }
}

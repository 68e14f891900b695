import Domain
import FrontdeskLanguages
import FrontdeskStorage
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// Notices that are still owed while something else happens: a start without their channel, an export, an erasure.
struct StuckNoticeTests {
    let desk: TestDesk
    let count = 70
    let refusal = DeliveryOutcome.Verdict.accountRefused(reason: "Relay access denied", pause: .seconds(1))

    init() throws { desk = TestDesk(store: try TestDesk().context.store, hasNotices: true) }

    /// The same store, started with no channel.
    var bare: TestDesk { TestDesk(store: desk.context.store, channels: [], clock: desk.clock) }

    func addEvent(guests count: Int) async throws -> ID {
        var input = EventInput(
            "title=Yoga&startDate=2031-03-11 18:00&capacity=\(count)&hasWaitlist=true",
            takesParticipants: false)
        input.participants = (0..<count).map { ParticipantInput(name: "n", email: "\($0)@example.com") }
        return try await desk.events.create(input, notifying: false).id
    }

    func toldCount(on desk: TestDesk) async throws -> Int {
        try await desk.runJobs(at: desk.clock.now + .seconds(60))
        return try await desk.deliver().count
    }

    @Test func aBroadcastWaitsOutAStartWithoutNotices() async throws {
        try await desk.events.delete(addEvent(guests: count), force: true)
        try await bare.runJobs(at: .noon + .seconds(1))
        #expect(try await toldCount(on: desk) == count)
    }

    @Test func aBroadcastWaitsNoLongerThanItsEventLasts() async throws {
        try await desk.events.delete(addEvent(guests: count), force: true)
        try await bare.runJobs(at: .noon + .hours(8 * 24))
        #expect(try await desk.jobCount(.broadcast) == 0)
    }

    @Test func aReminderWaitsForItsChannel() async throws {
        _ = try await desk.toDos.create(
            ToDoInput(
                "title=A&dueDate=2031-03-04T14:00Z&remindBefore=1h&remindChannel=mail&remindTo=a@example.com")
        )
        try await bare.runJobs(at: .noon + .hours(1))
        #expect(try await desk.deliver().map(\.message.cause?.kind) == [.toDoReminder])
    }

    @Test func anExportHoldsThoseWhomADeletedEventHasYetToTell() async throws {
        try await desk.events.delete(addEvent(guests: count), force: true)
        let export = try await desk.context.store.export()
        let other = TestDesk(store: try TestDesk().context.store, hasNotices: true)
        try await other.context.store.import(export)
        #expect(try await other.context.store.import(export).addedCount == 0)
        #expect(try await other.context.store.export() == export)
        #expect(try await toldCount(on: other) == count)
        #expect(try await other.jobCount(.purge) == 1)
    }

    @Test func erasureReachesThemToo() async throws {
        try await desk.events.delete(addEvent(guests: count), force: true)
        try await desk.guests.erase(email: "\(count - 1)@example.com")
        #expect(try await toldCount(on: desk) == count - 1)
    }

    @Test func forgettingGuestsLeavesWhatIsQueued() async throws {
        _ = try await desk.events.cancel(addEvent(guests: 1), reason: nil)
        desk.advance(by: .hours(2))
        try await desk.sweeper(guests: .hours(1)).step()
        #expect(try await desk.deliver().count == 1)
    }

    @Test func nobodyWhoHasASeatIsToldThatTheyWait() async throws {
        let id = try await addEvent(guests: 0)
        _ = try await desk.bookings.book(
            .event(id), ParticipantInput("name=n&email=a@example.com&joinWaitlist=true", isNew: true))
        _ = try await bare.events.patch(id, EventInput("capacity=1", takesParticipants: false))
        #expect(try await desk.deliver() == [])
    }

    @Test func aSubjectFollowsItsEventAsTheTextDoes() throws {
        let writer = NoticeWriter(
            deskName: "Studio", linkBase: nil,
            languages: Language.builtIn,
            templates: OwnTemplates([
                .bookingConfirmed: try NoticeTemplate(parsing: "Booked: {{event.start}}\nSee you.")
            ]))
        let event = Event(metadata: metadata(1), details: Event.Details(startDate: .noon, capacity: 1))
        let party = Participant(
            metadata: metadata(2), eventID: event.id,
            details: try ParticipantInput(name: "A").validated(patching: nil, questions: []), status: .booked)
        let booking = Booking(party: party, event: event)
        let words = try #require(
            writer.words(.bookingConfirmed, for: booking, otherCount: 0, zones: .onlyUTC, at: .noon))
        var notice = Message(
            metadata: metadata(3), text: words.text, cause: Cause(.bookingConfirmed, id: party.id))
        notice.envelope.title = "Booked: 2031-01-01"
        #expect(
            writer.updated(notice, for: booking, otherCount: 0, zones: .onlyUTC, at: .noon).envelope.title
                == words.title
        )
    }

    @Test func aMessageThatAloneIsRefusedAsIfForTheAccountStopsPausingTheChannel() async throws {
        let refused = try await desk.messages.create(
            MessageInput("text=Hello&channel=mail&to=refused@example.com", isNew: true, zone: nil))
        _ = try await desk.events.cancel(addEvent(guests: 1), reason: nil)
        var tried: [String?] = []
        for _ in 0..<40 {
            if let job = try await desk.jobs().claim(.delivery, in: "mail", limit: 1).first,
                let delivery = try await desk.deliveries().delivery(for: job)
            {
                tried.append(delivery.envelope.to)
                _ = try await desk.deliveries(delays: [.hours(1)]).record(
                    DeliveryOutcome(delivery.message.id == refused.id ? refusal : .delivered), of: delivery,
                    by: job, startedAt: desk.clock.now, duration: .zero)
            }
            desk.advance(by: .seconds(1))
        }
        #expect(tried.map { $0?.prefix(1) } == ["r", "r", "r", "0", "r"])
        #expect(try await desk.messages.find(refused.id).queued?.failureCount == 1)
    }
}

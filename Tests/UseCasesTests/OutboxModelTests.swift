import Domain
import FrontdeskSandboxCore
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// Random bookings, edits, outages, crashes and clock steps on two replicas, against what the mailboxes receive.
struct OutboxModelTests {
    @Test(arguments: StoreKind.all, [1, 2, 3]) func everyMailboxEndsWithTheTruth(kind: StoreKind, seed: Int)
        async throws
    {
        try await kind.withStore { store in
            let clock = SettableClock(frozenAt: .noon)
            var run = Run(
                replicas: (0..<2).map { _ in TestDesk(store: store, hasNotices: true, clock: clock) },
                random: SeededRandom(seed: seed))
            try await run.openTimetable()
            for _ in 0..<450 { try await run.step() }
            try await run.drain()

            run.checkOrder()
            run.checkHourlyLimit()
            try await run.checkNothingIsLost()
            try await run.checkLastWords()
        }
    }
}

private struct Run {
    struct Email {
        let delivery: Delivery
        let sentAfter: Duration
        /// An e-mail whose outcome a crash has lost may be repeated, and is not counted.
        let wasRecorded: Bool
    }

    static let addresses = ["ada@example.com", "ADA@example.com", "ada+2@example.com", "bob@example.com"]
    static let lease = Duration.seconds(20)

    let replicas: [TestDesk]
    var random: SeededRandom
    var desk: TestDesk { replicas[0] }
    var seriesID = ID.min
    var parties: [Participant] = []
    /// Each as staff last saw it, since it may have been deleted.
    var seenEvents: [ID: Event] = [:]
    var attempts: [(job: Job, delivery: Delivery)] = []
    var serverVerdict = DeliveryOutcome.Verdict.delivered
    var emails: [Email] = []
    /// What has really passed, whatever the clock was set to.
    var elapsed = Duration.zero
    var latestTime = Instant.noon

    mutating func openTimetable() async throws {
        seriesID = try await desk.seriesEditor.create(
            SeriesInput(
                "startDate=2031-03-04 16:00&repeat=FREQ=DAILY;COUNT=7&capacity=5&isPublic=true&hasWaitlist=true&maxPartySize=3&remindBefore=2h,22h"
            )
        ).id
    }

    mutating func step() async throws {
        let replica = random.pick(replicas)
        switch random.int(0...99) {
        case 0...34: try await actAsGuest(on: replica)
        case 35...44: try await actAsStaff(on: replica)
        case 45...64: try await startAttempts(on: replica)
        case 65...87: try await endAttempt(on: replica, crashing: random.int(0...9) == 0)
        case 88...92:
            serverVerdict = random.pick([
                .delivered, .delivered, .delivered, .failed(reason: "Down"),
                .accountRefused(reason: "Quota", pause: .seconds(60)),
            ])
        case 93...98: try await stepClock(by: .seconds(random.pick([30, 30, 90, 600, 4000])))
        default: try await stepClock(by: .seconds(-300))
        }
    }

    /// A refusal is as good a step as any.
    private mutating func actAsGuest(on replica: TestDesk) async throws {
        let seats = "seats=\(random.int(1...3))"
        switch random.int(0...5) {
        case 0 where !parties.isEmpty: try? await replica.selfService.cancel(random.pick(parties).secret)
        case 1 where !parties.isEmpty:
            _ = try? await replica.selfService.patch(
                random.pick(parties).secret, ParticipantInput("\(seats)", isNew: false))
        case 2 where !parties.isEmpty:
            let index = random.int(0...parties.count - 1)
            let target = random.pick(try await desk.occurrences())
            if let moved = try? await replica.selfService.move(parties[index].secret, to: target.id) {
                parties[index] = moved.party
            }
        default:
            let input = ParticipantInput(
                fromGuest: "name=n&email=\(random.pick(Self.addresses))&joinWaitlist=true&\(seats)",
                isNew: true)
            let event = random.pick(try await desk.occurrences())
            if let booking = try? await replica.selfService.book(.event(event.id), input) {
                parties.append(booking.party)
            }
        }
    }

    private mutating func actAsStaff(on replica: TestDesk) async throws {
        let events = try await desk.occurrences()
        for event in events { seenEvents[event.id] = event }
        let event = random.pick(events)
        let place = "locationName=Room \(random.int(1...99))"
        switch random.int(0...19) {
        case 0: _ = try await replica.events.cancel(event.id, reason: nil)
        case 1: try await replica.events.delete(event.id, force: true)
        case 2:
            _ = try await replica.seriesEditor.patch(
                seriesID, SeriesInput("except=\(Day(event.details.startDate))"))
        case 3...5: _ = try await replica.seriesEditor.patch(seriesID, SeriesInput("\(place)"))
        case 6...9 where !parties.isEmpty:
            let party = random.pick(parties)
            try? await replica.bookings.delete(party.id, in: party.eventID)
        default:
            let later = "startDate=\(event.details.startDate + .hours(1))"
            let patch = random.pick([place, later, "capacity=\(event.details.capacity + 2)"])
            _ = try await replica.events.patch(event.id, EventInput("\(patch)", takesParticipants: false))
        }
    }

    private mutating func startAttempts(on replica: TestDesk) async throws {
        for job in try await replica.jobs(lease: Self.lease).claim(.delivery, in: "mail", limit: 3) {
            if let delivery = try await replica.deliveries().delivery(for: job) {
                attempts.append((job, delivery))
            }
        }
    }

    private mutating func endAttempt(on replica: TestDesk, crashing: Bool = false) async throws {
        guard !attempts.isEmpty else { return }
        let (job, delivery) = attempts.remove(at: random.int(0...attempts.count - 1))
        if serverVerdict == .delivered, !crashing || random.pick([true, false]) {
            emails.append(Email(delivery: delivery, sentAfter: elapsed, wasRecorded: !crashing))
        }
        guard !crashing else { return }
        _ = try await replica.deliveries(delays: [.seconds(5), .seconds(300)]).record(
            DeliveryOutcome(serverVerdict), of: delivery, by: job, startedAt: .noon, duration: .zero)
    }

    /// A replica that is alive renews its leases, so here its attempts end first.
    private mutating func stepClock(by step: Duration) async throws {
        while !attempts.isEmpty { try await endAttempt(on: desk) }
        elapsed += max(step, .zero)
        try await desk.runJobs(at: desk.clock.now + step)
        latestTime = max(latestTime, desk.clock.now)
    }

    mutating func drain() async throws {
        serverVerdict = .delivered
        for _ in 0..<100 where try await desk.jobCount(.notices) + desk.jobCount(.broadcast) > 0 {
            try await stepClock(by: .seconds(300))
            try await startAttempts(on: desk)
        }
        try #require(await desk.jobCount(.notices) == 0)
    }

    /// For each booking, the notices about it in each e-mail.
    var histories: [ID?: [[Message]]] {
        emails.reduce(into: [:]) { histories, email in
            for (id, notices) in Dictionary(grouping: email.delivery.messages, by: \.cause?.id) {
                histories[id, default: []].append(notices)
            }
        }
    }

    func checkOrder() {
        for history in histories.values {
            let newest = history.compactMap(\.last?.id)
            #expect(newest == newest.sorted())
            #expect(history.allSatisfy { $0.map(\.id) == $0.map(\.id).sorted() })
        }
        #expect(emails.allSatisfy { Set($0.delivery.messages.map(\.envelope.to?.emailKey)).count == 1 })
    }

    func checkHourlyLimit() {
        let causedByGuests = emails.filter {
            $0.wasRecorded && $0.delivery.messages.allSatisfy { $0.notice.trigger == .guest }
        }
        for emails in Dictionary(grouping: causedByGuests, by: \.delivery.envelope.to?.mailboxKey).values {
            #expect(zip(emails, emails.dropFirst(10)).allSatisfy { $1.sentAfter - $0.sentAfter >= .hours(1) })
        }
    }

    func checkNothingIsLost() async throws {
        let stored = try await desk.messages.list(MessageFilter(), PageRequest(limit: 5000)).items
        let received = emails.filter(\.wasRecorded).flatMap(\.delivery.messages).map(\.id)
        #expect(stored.filter { !$0.notice.isOutdated }.map(\.id).sorted() == received.sorted())
        #expect(stored.contains { $0.notice.isOutdated })
        #expect(emails.contains { !$0.delivery.others.isEmpty })
    }

    /// Once an event has started, a guest may never have heard of a promotion.
    func checkLastWords() async throws {
        let histories = histories
        var checkedCount = 0
        for party in parties {
            let event = (try? await desk.events.find(party.eventID)) ?? seenEvents[party.eventID]
            guard try #require(event).details.startDate > latestTime else { continue }
            let word = try #require(histories[party.id]?.last?.last)
            checkedCount += 1
            guard let booking = try? await desk.selfService.booking(party.secret),
                booking.event.cancellation == nil
            else {
                #expect(word.cause?.kind.isCancellation == true)
                continue
            }
            let start = try #require(desk.context.zones.desk).localTime(at: booking.event.details.startDate)
            #expect(word.text.contains(start.description.dropLast(3).replacing("T", with: " ")))
            #expect(
                word.text.firstMatch(of: /Where: (.*)/).map { String($0.1) } == booking.event.details.place)
            #expect(word.text.contains("Seats: \(booking.party.details.seats)\n"))
            #expect(word.text.contains("Place on the waitlist") == (booking.party.status == .waiting))
            #expect(word.text.contains(party.secret.description))
        }
        #expect(checkedCount > 20)
    }
}

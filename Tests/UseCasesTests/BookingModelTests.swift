import Domain
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// Random parties, changes and cancellations at one event after another, against a plain list.
struct BookingModelTests {
    @Test(arguments: StoreKind.all, [31, 32]) func seatsAndNoticesAreExactlyRight(kind: StoreKind, seed: Int)
        async throws
    {
        try await kind.withStore { store in
            var run = Run(desk: TestDesk(store: store, hasNotices: true), random: SeededRandom(seed: seed))
            for _ in 0..<4 {
                try await run.openEvent()
                for _ in 0..<70 {
                    try await run.step()
                    try await run.check()
                }
                try await run.end()
            }
            #expect(run.seen == Set(Cause.Kind.allCases.filter { $0.isNotice && !$0.isForStaff }))
        }
    }
}

private struct Run {
    struct Party: Equatable {
        let id: ID
        var seats: Int
        var waits: Bool
    }

    let desk: TestDesk
    var random: SeededRandom
    var id = ID.min
    var capacity = 0
    var isBookable = true
    var start = Instant.noon
    var isReminded = false
    /// In order of joining.
    var parties: [Party] = []
    var secrets: [ID: BookingSecret] = [:]
    var owed: [String] = []
    var lastMessage = ID.min
    var seen: Set<Cause.Kind> = []

    var seatsLeft: Int { capacity - parties.filter { !$0.waits }.map(\.seats).reduce(0, +) }
    var isOpen: Bool { isBookable && start > desk.clock.now }

    mutating func openEvent() async throws {
        (capacity, isBookable, start, isReminded, parties) = (6, true, desk.clock.now + .hours(16), false, [])
        id = try await desk.events.create(
            EventInput(
                "startDate=\(start)&capacity=6&isPublic=true&hasWaitlist=true&maxPartySize=4&remindBefore=8h",
                takesParticipants: false)
        ).id
    }

    mutating func owe(_ kind: Cause.Kind, to told: [Party], if notifies: Bool = true) {
        if notifies, desk.clock.now < start + .hours(1) { owed += told.map { "\(kind.rawValue) \($0.id)" } }
    }

    mutating func promote() {
        for index in parties.indices where isOpen && parties[index].waits && parties[index].seats <= seatsLeft
        {
            parties[index].waits = false
            owe(.bookingPromoted, to: [parties[index]])
        }
    }

    mutating func step() async throws {
        let (byGuest, seats) = (random.pick([true, false]), random.int(1...4))
        let notifies = byGuest || random.int(0...3) > 0
        switch random.int(0...19) {
        case 0...7: try await book(seats, byGuest: byGuest, notifies: notifies)
        case 8...11 where !parties.isEmpty: try await leave(byGuest: byGuest, notifies: notifies)
        case 12...14 where !parties.isEmpty: try await resize(to: seats, byGuest: byGuest, notifies: notifies)
        case 15...16:
            let (new, opens) = (random.int(3...9), random.int(0...4) > 0)
            let patch = EventInput("capacity=\(new)&isBookable=\(opens)", takesParticipants: false)
            let effect = try? await Previews(context: desk.context).effect(onEvent: id, of: patch)
            let event = try? await desk.events.patch(id, patch, notifying: notifies)
            try #require((event != nil) == (new >= capacity - seatsLeft))
            if event != nil { (capacity, isBookable) = (new, opens) }
            promote()
            try #require(effect?.noticeCount == event.map { _ in owed.count })
        case 17:
            start = start + .hours(1)
            isReminded = start - .hours(8) <= desk.clock.now
            _ = try await desk.events.patch(
                id, EventInput("startDate=\(start)", takesParticipants: false), notifying: notifies)
            owe(.eventMoved, to: parties, if: notifies)
            promote()
        default:
            try await desk.runJobs(at: desk.clock.now + .hours(2))
            guard !isReminded, start - .hours(8) <= desk.clock.now else { return }
            isReminded = true
            owe(.eventReminder, to: parties.filter { !$0.waits }, if: start > desk.clock.now)
        }
    }

    private mutating func book(_ seats: Int, byGuest: Bool, notifies: Bool) async throws {
        var input = ParticipantInput(name: "n", email: "\(random.next())@example.com")
        input.fields.set("seats", to: .number(seats))
        input.joinsWaitlist = random.int(0...3) > 0
        let isWalkIn = !byGuest && random.int(0...5) == 0
        let made =
            try? await byGuest
            ? desk.guests.book(.event(id), input).party
            : desk.bookings.book(.event(id), input, isWalkIn: isWalkIn, notifying: notifies)
        let fits = (isOpen || isWalkIn) && seats <= seatsLeft
        try #require((made != nil) == (fits || (isOpen && input.joinsWaitlist)))
        guard let made else { return }
        secrets[made.id] = made.secret
        parties.append(Party(id: made.id, seats: seats, waits: !fits))
        owe(fits ? .bookingConfirmed : .bookingWaiting, to: parties.suffix(1), if: notifies)
    }

    private mutating func leave(byGuest: Bool, notifies: Bool) async throws {
        let party = random.pick(parties)
        let secret = try #require(secrets[party.id])
        let outcome: Void? =
            try? await byGuest
            ? desk.guests.cancel(secret) : desk.bookings.cancel(party.id, in: id, notifying: notifies)
        try #require((outcome != nil) == (!byGuest || start > desk.clock.now))
        guard outcome != nil else { return }
        parties.removeAll { $0 == party }
        owe(.bookingCancelled, to: [party], if: notifies)
        promote()
    }

    private mutating func resize(to seats: Int, byGuest: Bool, notifies: Bool) async throws {
        let index = random.int(0...parties.count - 1)
        let (old, input) = (parties[index], ParticipantInput("seats=\(seats)", isNew: false))
        let secret = try #require(secrets[old.id])
        let changed =
            try? await byGuest
            ? desk.guests.patch(secret, input).party
            : desk.bookings.patch(old.id, in: id, input, notifying: notifies)
        let mayAsk = !byGuest || (start > desk.clock.now && (seats <= old.seats || isBookable))
        try #require((changed != nil) == (mayAsk && (old.waits || seats - old.seats <= seatsLeft)))
        guard changed != nil, seats != old.seats else { return }
        parties[index].seats = seats
        promote()
        if parties[index].waits == old.waits { owe(.bookingChanged, to: [old], if: notifies) }
    }

    mutating func end() async throws {
        try #require(
            await Previews(context: desk.context).effect(onEvent: id, of: nil).noticeCount
                == (desk.clock.now < start + .hours(1) ? parties.count : 0))
        for _ in 0..<2 { _ = try await desk.events.cancel(id, reason: nil) }
        owe(.eventCancelled, to: parties)
        _ = try await desk.events.patch(
            id, EventInput("capacity=99&isBookable=true&locationName=Hall", takesParticipants: false))
        (capacity, isBookable) = (99, false)
        try await desk.runJobs(at: start)
        try await check()
    }

    mutating func check() async throws {
        let stored = try await desk.bookings.list(ParticipantFilter(eventID: id), PageRequest()).items
        try #require(
            stored.map { Party(id: $0.id, seats: $0.details.seats, waits: $0.status == .waiting) } == parties)
        let (event, waiting) = (try await desk.events.find(id), parties.filter(\.waits))
        try #require(stored.compactMap(\.waitlistPosition) == waiting.indices.map { $0 + 1 })
        try #require((event.seatsLeft, event.attendance.waitingCount) == (seatsLeft, waiting.count))
        try #require(seatsLeft >= 0)
        try #require(!isOpen || waiting.allSatisfy { $0.seats > seatsLeft })

        let messages = try await desk.messages.list(
            MessageFilter(), PageRequest(limit: 2 * parties.count + 5)
        ).items.filter { $0.id > lastMessage }
        try #require(
            messages.compactMap(\.cause).map { "\($0.kind.rawValue) \($0.id)" }.sorted() == owed.sorted())
        seen.formUnion(messages.compactMap(\.cause?.kind))
        (owed, lastMessage) = ([], messages.first?.id ?? lastMessage)
    }
}

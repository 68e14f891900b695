import Domain
import FrontdeskUseCases
import FrontdeskWire
import TestSupport
import Testing

/// Random bookings, changes, moves and cancellations at two events with rules, against plain lists.
struct BookingModelTests {
    @Test(arguments: StoreKind.all, [31, 32])
    func seatsNoticesAndHistoriesAreExactlyRight(kind: StoreKind, seed: Int) async throws {
        try await kind.withStore { store in
            var run = Run(desk: TestDesk(store: store, hasNotices: true), random: SeededRandom(seed: seed))
            for _ in 0..<3 {
                try await run.openEvents()
                for _ in 0..<130 {
                    try await run.step()
                    try await run.check()
                }
                try await run.end()
            }
            #expect(
                run.seen == Set(Cause.Kind.allCases.filter(\.reportsBooking)).subtracting([.eventChanged]))
            #expect(Set(run.history.map(\.kind)) == Set(BookingCancellation.Kind.allCases))
            #expect(run.refusals.isSuperset(of: ["not open", "closed", "too late"]))
        }
    }
}

private struct Party: Equatable {
    let id: ID
    let email: String
    let secret: BookingSecret
    var seats: Int
    var waits: Bool
    var isExcused = false
}

/// Booking opens 14 hours before its start, cancelling is late from 8 hours before, and booking closes at 3.
private struct Class {
    let id: ID
    var start: Instant
    var capacity = 6
    var isBookable = true
    var isReminded = false
    var parties: [Party] = []

    var seatsLeft: Int { capacity - parties.filter { !$0.waits }.map(\.seats).reduce(0, +) }

    func isOpen(at now: Instant) -> Bool { isBookable && start > now }
    func promotes(at now: Instant) -> Bool { isBookable && now < start - .hours(3) }
    func isOpenToGuests(at now: Instant) -> Bool { promotes(at: now) && now >= start - .hours(14) }
    func isPastCancelBy(at now: Instant) -> Bool { now > start - .hours(8) }
    func isLate(_ party: Party, at now: Instant) -> Bool {
        isPastCancelBy(at: now) && !party.waits && !party.isExcused
    }
}

private struct Run {
    struct Trace: Equatable {
        let partyID: ID
        let seats: Int
        let kind: BookingCancellation.Kind
    }

    let desk: TestDesk
    var random: SeededRandom
    var classes: [Class] = []
    /// The place in `classes` of the one that this step is about.
    var here = 0
    var earlierParties: [Party] = []
    var history: [Trace] = []
    var emails: [ID: String] = [:]
    var owed: [String] = []
    var lastMessage = ID.min
    var seen: Set<Cause.Kind> = []
    var refusals: Set<String> = []

    var now: Instant { desk.clock.now }

    var current: Class {
        get { classes[here] }
        set { classes[here] = newValue }
    }

    mutating func openEvents() async throws {
        earlierParties += classes.flatMap(\.parties)
        classes = []
        for start in [now + .hours(15), now + .hours(18)] {
            let rules = "opensBefore=14h&cancelBefore=8h&closesBefore=3h&remindBefore=8h"
            let fields: FieldReader =
                "startDate=\(start)&capacity=6&isPublic=true&hasWaitlist=true&maxPartySize=4&\(rules)"
            classes.append(
                Class(
                    id: try await desk.events.create(EventInput(fields, takesParticipants: false)).id,
                    start: start))
        }
    }

    mutating func owe(_ kind: Cause.Kind, to told: [Party], if notifies: Bool = true) {
        if notifies, now < current.start + .hours(1) { owed += told.map { "\(kind.rawValue) \($0.id)" } }
    }

    mutating func seat(_ index: Int, notifies: Bool = true) {
        current.parties[index].waits = false
        if current.isPastCancelBy(at: now) { current.parties[index].isExcused = true }
        owe(.bookingPromoted, to: [current.parties[index]], if: notifies)
    }

    mutating func promote() {
        for (index, party) in current.parties.enumerated()
        where current.promotes(at: now) && party.waits && party.seats <= current.seatsLeft {
            seat(index)
        }
    }

    mutating func step() async throws {
        here = random.int(0...1)
        let (byGuest, seats) = (random.pick([true, false]), random.int(1...4))
        let notifies = byGuest || random.int(0...3) > 0
        let index = current.parties.isEmpty ? nil : random.int(0...current.parties.count - 1)
        switch (random.int(0...39), index) {
        case (0...5, let index?): try await cancel(index, byGuest: byGuest, notifies: notifies)
        case (6...9, let index?): try await resize(index, to: seats, byGuest: byGuest, notifies: notifies)
        case (10...14, let index?): try await move(index, byGuest: byGuest, notifies: notifies)
        case (15...16, let index?): try await seatAtTheDoor(index, notifies: notifies)
        case (17...19, _): try await resizeEvent(notifies: notifies)
        case (20, _): try await postpone(notifies: notifies)
        case (21...26, _): try await letAnHourPass()
        default: try await book(seats, byGuest: byGuest, notifies: notifies)
        }
    }

    private mutating func book(_ seats: Int, byGuest: Bool, notifies: Bool) async throws {
        let email = "\(random.int(1...12))@example.com"
        var input = ParticipantInput(name: "n", email: email)
        input.fields.set("seats", to: .number(seats))
        input.joinsWaitlist = random.int(0...3) > 0
        let isWalkIn = !byGuest && random.int(0...5) == 0
        let made =
            try? await byGuest
            ? desk.selfService.book(.event(current.id), input).party
            : desk.bookings.book(.event(current.id), input, isWalkIn: isWalkIn, notifying: notifies)
        let isOpen = byGuest ? current.isOpenToGuests(at: now) : current.isOpen(at: now)
        let isTwice = !byGuest && current.parties.contains { $0.email == email }
        let fits = (isOpen || isWalkIn) && seats <= current.seatsLeft
        let mayWait = isOpen && input.joinsWaitlist && seats <= current.capacity
        try #require((made != nil) == (!isTwice && (fits || mayWait)))
        guard let made else {
            if !isOpen, current.isOpen(at: now) {
                refusals.insert(current.promotes(at: now) ? "not open" : "closed")
            }
            return
        }
        emails[made.id] = email
        current.parties.append(
            Party(id: made.id, email: email, secret: made.secret, seats: seats, waits: !fits))
        owe(fits ? .bookingConfirmed : .bookingWaiting, to: current.parties.suffix(1), if: notifies)
    }

    private mutating func cancel(_ index: Int, byGuest: Bool, notifies: Bool) async throws {
        let party = current.parties[index]
        let hasStarted = current.start <= now
        var kind: BookingCancellation.Kind? =
            hasStarted ? .noShow : current.isLate(party, at: now) ? .late : .early
        if byGuest {
            let outcome: Void? = try? await desk.selfService.cancel(party.secret)
            try #require((outcome == nil) == hasStarted)
            guard outcome != nil else { return }
        } else if random.int(0...2) == 0 {
            try await desk.bookings.delete(party.id, in: current.id, notifying: notifies)
            kind = nil
        } else {
            let given =
                party.waits || !hasStarted ? nil : random.pick([nil, nil, BookingCancellation.Kind.noShow])
            _ = try await desk.bookings.cancel(party.id, in: current.id, as: given, notifying: notifies)
            kind = given ?? kind
        }
        if let kind, !party.waits { history.append(Trace(partyID: party.id, seats: party.seats, kind: kind)) }
        current.parties.remove(at: index)
        owe(.bookingCancelled, to: [party], if: notifies && (kind != .noShow || party.waits))
        promote()
    }

    private mutating func resize(_ index: Int, to seats: Int, byGuest: Bool, notifies: Bool) async throws {
        let (old, input) = (current.parties[index], ParticipantInput("seats=\(seats)", isNew: false))
        let changed =
            try? await byGuest
            ? desk.selfService.patch(old.secret, input).party
            : desk.bookings.patch(old.id, in: current.id, input, notifying: notifies)
        let mayAsk = !byGuest || (seats <= old.seats ? current.start > now : current.isOpenToGuests(at: now))
        let most = old.waits ? max(current.capacity, old.seats) : old.seats + current.seatsLeft
        try #require((changed != nil) == (mayAsk && seats <= most))
        guard changed != nil, seats != old.seats else { return }
        if byGuest, seats < old.seats, current.isLate(old, at: now) {
            history.append(Trace(partyID: old.id, seats: old.seats - seats, kind: .late))
        }
        current.parties[index].seats = seats
        promote()
        if current.parties[index].waits == old.waits { owe(.bookingChanged, to: [old], if: notifies) }
    }

    private mutating func move(_ index: Int, byGuest: Bool, notifies: Bool) async throws {
        var party = current.parties[index]
        let target = classes[1 - here]
        let moved =
            try? await byGuest
            ? desk.selfService.move(party.secret, to: target.id).party
            : desk.bookings.move(party.id, in: current.id, to: target.id, notifying: notifies)
        let isLate = current.isLate(party, at: now)
        let isAllowed =
            byGuest
            ? current.start > now && !isLate && target.isOpenToGuests(at: now)
            : target.isOpen(at: now) && !target.parties.contains { $0.email == party.email }
        try #require((moved != nil) == (isAllowed && party.seats <= target.seatsLeft))
        if byGuest, isLate { refusals.insert("too late") }
        guard moved != nil else { return }
        current.parties.remove(at: index)
        promote()
        here = 1 - here
        (party.waits, party.isExcused) = (false, false)
        current.parties = (current.parties + [party]).sorted { $0.id < $1.id }
        owe(.bookingMoved, to: [party], if: notifies)
    }

    private mutating func seatAtTheDoor(_ index: Int, notifies: Bool) async throws {
        let party = current.parties[index]
        let seated = try? await desk.bookings.seat(party.id, in: current.id, notifying: notifies)
        try #require((seated != nil) == (!party.waits || party.seats <= current.seatsLeft))
        if seated != nil, party.waits { seat(index, notifies: notifies) }
    }

    private mutating func resizeEvent(notifies: Bool) async throws {
        let (capacity, isBookable) = (random.int(4...12), random.int(0...5) > 0)
        let patch = EventInput("capacity=\(capacity)&isBookable=\(isBookable)", takesParticipants: false)
        let effect = try? await Previews(context: desk.context).effect(onEvent: current.id, of: patch)
        let event = try? await desk.events.patch(current.id, patch, notifying: notifies)
        try #require((event != nil) == (capacity >= current.capacity - current.seatsLeft))
        guard event != nil else { return }
        current.capacity = capacity
        current.isBookable = isBookable
        promote()
        try #require(effect?.noticeCount == owed.count)
    }

    private mutating func postpone(notifies: Bool) async throws {
        current.start = current.start + .hours(1)
        current.isReminded = current.start - .hours(8) <= now
        for index in current.parties.indices { current.parties[index].isExcused = true }
        _ = try await desk.events.patch(
            current.id, EventInput("startDate=\(current.start)", takesParticipants: false),
            notifying: notifies)
        owe(.eventMoved, to: current.parties, if: notifies)
        promote()
    }

    private mutating func letAnHourPass() async throws {
        try await desk.runJobs(at: now + .hours(1))
        for index in classes.indices
        where !classes[index].isReminded && classes[index].start - .hours(8) <= now {
            here = index
            current.isReminded = true
            owe(.eventReminder, to: current.parties.filter { !$0.waits }, if: current.start > now)
        }
    }

    mutating func end() async throws {
        for index in classes.indices {
            here = index
            let effect = try await Previews(context: desk.context).effect(onEvent: current.id, of: nil)
            try #require(effect.noticeCount == (now < current.start + .hours(1) ? current.parties.count : 0))
            for _ in 0..<2 { _ = try await desk.events.cancel(current.id, reason: nil) }
            owe(.eventCancelled, to: current.parties)
            _ = try await desk.events.patch(
                current.id,
                EventInput("capacity=99&isBookable=true&locationName=Hall", takesParticipants: false))
            current.capacity = 99
            current.isBookable = false
        }
        try await desk.runJobs(at: max(now, classes[1].start))
        try await check()
    }

    mutating func check() async throws {
        for one in classes { try await checkSeats(of: one) }
        try await checkGuests()
        let bookable = classes.filter { $0.isOpenToGuests(at: now) && $0.seatsLeft > 0 }
        let next = try? await desk.selfService.nextAvailable(EventFilter(), at: now)
        try #require(next?.id == bookable.min { ($0.start, $0.id) < ($1.start, $1.id) }?.id)

        let messages = try await desk.messages.list(MessageFilter(), PageRequest(limit: owed.count + 3)).items
            .filter { $0.id > lastMessage }
        try #require(
            messages.compactMap(\.cause).map { "\($0.kind.rawValue) \($0.id)" }.sorted() == owed.sorted())
        seen.formUnion(messages.compactMap(\.cause?.kind))
        (owed, lastMessage) = ([], messages.first?.id ?? lastMessage)
    }

    private func checkSeats(of one: Class) async throws {
        let stored = try await desk.bookings.list(ParticipantFilter(eventID: one.id), PageRequest()).items
        try #require(stored.map(\.secret) == one.parties.map(\.secret))
        try #require(stored.map(\.details.seats) == one.parties.map(\.seats))
        try #require(stored.map { $0.status == .waiting } == one.parties.map(\.waits))
        let (event, waiting) = (try await desk.events.find(one.id), one.parties.filter(\.waits))
        try #require(stored.compactMap(\.waitlistPosition) == waiting.indices.map { $0 + 1 })
        try #require((event.seatsLeft, event.attendance.waitingCount) == (one.seatsLeft, waiting.count))
        try #require(one.seatsLeft >= 0)
        try #require(!one.promotes(at: now) || waiting.allSatisfy { $0.seats > one.seatsLeft })
        let isOffered = event.unavailableReasonForGuests(at: now) == nil
        try #require(isOffered == (one.isOpenToGuests(at: now) && one.seatsLeft > 0))
    }

    private func checkGuests() async throws {
        let traces = try await desk.guests.cancellations(CancellationFilter(), PageRequest(limit: 1000)).items
        try #require(
            traces.map(\.details).map { Trace(partyID: $0.participantID, seats: $0.seats, kind: $0.kind) }
                == history)
        let guests = try await desk.guests.list(GuestFilter(), PageRequest()).items
        try #require(guests.map(\.details.email).sorted() == Set(emails.values).sorted())
        for guest in guests {
            let own = history.filter { emails[$0.partyID] == guest.details.email }
            var counts = Guest.Counts()
            counts.bookings = (earlierParties + classes.flatMap(\.parties)).count {
                $0.email == guest.details.email
            }
            counts.late = own.count { $0.kind == .late }
            counts.noShows = own.count { $0.kind == .noShow }
            try #require(guest.counts == counts)
        }
    }
}

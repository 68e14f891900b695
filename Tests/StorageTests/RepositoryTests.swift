import Domain
import FrontdeskStorage
import FrontdeskUseCases
import TestSupport
import Testing

/// Reads a list through pages of `limit`.
func everything<Item>(limit: Int, _ list: (PageRequest) async throws -> Page<Item>) async throws -> [Item] {
    var (items, request) = ([Item](), PageRequest(limit: limit))
    repeat {
        let page = try await list(request)
        (items, request.after) = (items + page.items, page.next)
    } while request.after != nil
    return items
}

func everything<Item>(limit: Int, _ list: (PageRequest) throws -> Page<Item>) rethrows -> [Item] {
    var page = try list(PageRequest(limit: limit))
    var items = page.items
    while let next = page.next {
        page = try list(PageRequest(limit: limit, after: next))
        items += page.items
    }
    return items
}

/// One suite for every store.
struct RepositoryTests {
    @Test(arguments: StoreKind.all) func everyFieldComesBackWhetherSetOrNot(kind: StoreKind) async throws {
        let text = "'); DROP TABLE todos; -- ?1 $1 \\ é😀\r\n"
        let full = ToDo.Details(title: text) { toDo in
            (toDo.description, toDo.locationName, toDo.address) = ("d", "l", "a")
            toDo.dueDate = DateOrTime(instant: .earliest, isAllDay: true)
            toDo.coordinate = Coordinate(latitude: 0.1 + 0.2, longitude: -1e-300)
            (toDo.isCompleted, toDo.order) = (true, 0)
        }
        let toDos = [
            ToDo(metadata: metadata(1), details: full),
            ToDo(metadata: metadata(2), details: .init(title: "t")),
        ]
        let queued = QueueEntry(
            since: .noon, nextAttemptAt: .latest, allowsRetries: true, failureCount: 2, isForInbox: true)
        let messages = [
            Message(
                metadata: metadata(4), text: text,
                envelope: Envelope(channel: "c", to: "É@b", title: text, priority: 1, sendAt: .latest),
                cause: Cause(.toDoReminder, id: .max), state: .sending, textRevision: 2, attemptCount: 3,
                lastError: "e", sentAt: .noon, queued: queued),
            Message(metadata: metadata(3), text: ""),
        ]
        let attempt = Attempt(
            messageID: metadata(4).id, number: 1, startedAt: .noon, duration: .zero, status: nil, error: text)
        var details = Event.Details(startDate: .noon, capacity: 2, isBookable: false)
        details.title = text
        details.endDate = .latest
        details.timeZone = "A/B"
        details.tags = ["a", "\u{301}b"]
        details.isPublic = true
        details.hasWaitlist = true
        let event = Event(
            metadata: metadata(5), details: details,
            seatCount: 1)
        let participant = Participant(
            metadata: metadata(6), eventID: event.id, name: text, email: "É@b")
        try await kind.withStore { store in
            try await store.write { stored in
                for toDo in toDos { try stored.save(toDo) }
                for message in messages { try stored.save(message) }
                try stored.insert(attempt)
                try stored.save(event)
                try stored.save(participant)
            }
            #expect(try await store.read { try $0.toDos.list(ToDoFilter(), PageRequest()).items } == toDos)
            #expect(
                try await store.read { try $0.messages.list(MessageFilter(), PageRequest()).items }
                    == messages)
            #expect(
                try await store.read { try $0.messages.attempts(of: attempt.messageID, PageRequest()).items }
                    == [
                        attempt
                    ])
            #expect(try await store.read(in: .lookups) { try $0.events.find(event.id) } == event)
            #expect(
                try await store.read(in: .lookups) { try $0.participants.find(participant.id) } == participant
            )
            #expect(
                try await store.read(in: .lookups) {
                    try $0.participants.count(emailKey: "é@b", in: event.id) == 1
                })

            try await store.write {
                _ = try $0.deleteSomeParticipants(in: event.id, limit: 9)
                try $0.delete([attempt.messageID], of: Message.self)
            }
            #expect(try await store.read(in: .lookups) { try $0.participants.find(participant.id) } == nil)
            #expect(
                try await store.read { try $0.messages.attempts(of: attempt.messageID, PageRequest()).items }
                    == [])
        }
    }

    /// The SQL repeats the selection rule for the sake of its index. This holds it to the rule.
    @Test(arguments: StoreKind.all) func selectionInSQLIsTheDomainsRule(kind: StoreKind) async throws {
        var random = SeededRandom(seed: 4)
        func instant() -> Instant { .noon + .seconds(random.int(-3...3)) }
        let events = (1...60).map { number in
            let details = Event.Details(
                startDate: instant(), capacity: random.int(1...2), isBookable: random.int(0...3) > 0)
            return Event(metadata: metadata(number), details: details, seatCount: random.int(0...1))
        }.sorted { ($0.details.startDate, $0.id) < ($1.details.startDate, $1.id) }
        try await kind.withStore { store in
            try await store.write { for event in events { try $0.save(event) } }
            for _ in 0..<100 {
                let (now, from, before) = (
                    instant() + .milliseconds(random.int(-1...1)), instant(), instant()
                )
                let window = DateWindow(from: random.pick([nil, from]), before: random.pick([nil, before]))
                let (filter, limit) = (
                    EventFilter(start: window, isSelectable: random.pick([nil, true, false])),
                    random.int(1...9)
                )
                let inWindow = events.filter {
                    $0.details.startDate >= window.from ?? .earliest
                        && $0.details.startDate < window.before ?? .latest
                }
                let listed = try await store.read { stored in
                    try everything(limit: limit) { try stored.events.list(filter, at: now, $0) }
                }
                try #require(
                    listed
                        == inWindow.filter {
                            filter.isSelectable ?? $0.isSelectable(at: now) == $0.isSelectable(at: now)
                        })
                let first = try await store.read(in: .lookups) {
                    try $0.events.firstSelectable(EventFilter(start: window), at: now)
                }
                try #require(first == inWindow.first { $0.isSelectable(at: now) })
            }
        }
    }

    /// A transaction remembers its last answer, which must outlive neither a change nor a step of the clock.
    @Test(arguments: StoreKind.all) func theNextAvailableEventIsNeverStale(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let wrongSteps = try await store.write { stored in
                var random = SeededRandom(seed: 5)
                var (events, now, first) = ([Int: Event](), Instant.noon, 1)
                return try (0..<500).filter { _ in
                    switch random.int(0...2) {
                    case 0: now = .noon + .seconds(random.int(0...4))
                    case 1: first = random.int(1...3)
                    default:
                        let number = random.int(1...4)
                        let details = Event.Details(
                            startDate: .noon + .seconds(number), capacity: 1,
                            isBookable: random.int(0...1) > 0)
                        let event = Event(metadata: metadata(number), details: details)
                        events[number] = event
                        try stored.save(event)
                    }
                    let window = DateWindow(from: .noon + .seconds(first))
                    let expected = (first...4).compactMap { events[$0] }.first { $0.isSelectable(at: now) }
                    return try stored.events.firstSelectable(EventFilter(start: window), at: now) != expected
                }
            }
            #expect(wrongSteps == [])
        }
    }

    @Test(arguments: StoreKind.all) func aLookUpSeesTheWriteBeforeIt(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            for hours in [3, 2, 1] {
                let event = try await desk.addEvent(in: .hours(hours))
                #expect(
                    try await desk.events.nextAvailable(EventFilter(start: DateWindow()), at: .noon) == event)
            }
        }
    }

    @Test(arguments: StoreKind.all) func aPageOfLargeRowsEndsEarlyAndGoesOn(kind: StoreKind) async throws {
        let details = ToDo.Details(title: "t") { $0.description = String(repeating: "😀", count: 16_384) }
        try await kind.withStore { store in
            try await store.write {
                for number in 1...70 { try $0.save(ToDo(metadata: metadata(number), details: details)) }
            }
            #expect(try await store.read { try $0.toDos.list(ToDoFilter(), PageRequest()).items.count } == 64)
            #expect(
                try await store.read { stored in
                    try everything(limit: 100) { try stored.toDos.list(ToDoFilter(), $0) }.count
                } == 70)
        }
    }

    @Test(arguments: StoreKind.all) func aRefusedWriteLeavesNothingAndDisturbsNoNeighbour(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let outcomes = try await concurrently(90) { number in
                try? await store.write { stored in
                    try stored.save(ToDo(metadata: metadata(number), details: .init(title: "t")))
                    if number % 3 == 1 { throw Refusal.alreadyBooked }
                    if number % 3 == 2 {
                        try stored.save(
                            Event(
                                metadata: metadata(number), details: .init(startDate: .noon, capacity: 0),
                                seatCount: 1))
                    }
                    return number
                }
            }
            let kept = Array(stride(from: 0, to: 90, by: 3))
            #expect(outcomes.compactMap(\.self) == kept)
            #expect(
                try await store.read {
                    try $0.toDos.list(ToDoFilter(), PageRequest()).items.map(\.metadata.version)
                } == kept)
        }
    }

    @Test(arguments: StoreKind.all) func aLookUpSeesEveryWriteThatHasBeenAnswered(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let misses = try await concurrently(4) { _ in
                var misses = 0
                for _ in 0..<25
                where (try? await desk.toDos.find(desk.toDos.create(ToDoInput(title: "t")).id)) == nil {
                    misses += 1
                }
                return misses
            }
            #expect(misses == [0, 0, 0, 0])
        }
    }

    @Test(arguments: StoreKind.all) func sweepingTakesWhatHasExpiredAndNothingElse(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let change = Change(kind: .todo, action: .created, resourceID: .max)
            try await store.write { stored in
                for number in 0...1200 {
                    let time = number < 1200 ? Instant.noon - .hours(25) : .noon - .hours(24)
                    try stored.save(
                        IdempotencyRecord(
                            key: #require(IdempotencyKey(name: "k\(number)", fingerprint: "f")),
                            resourceID: .max, createdAt: time))
                    try stored.log(change, at: time)
                }
            }
            repeat {
                try await Sweeper(context: desk.context).step()
            } while try await desk.jobs().next(.sweep)?.dueAt == .noon
            #expect(
                try await store.read { try $0.idempotencyKeys.list(after: "", limit: 9).map(\.key.name) } == [
                    "k1200"
                ])
            let left = try await store.read { try $0.changeLog.entries(from: 0, limit: 9) }
            #expect(
                left.map(\.loggedAt) == [.noon - .hours(25), .noon - .hours(24), .noon]
                    && left.last?.change == nil)
        }
    }
}

import Domain
import FrontdeskStorage
import FrontdeskUseCases
import TestSupport
import Testing

/// An event with more participants than one write takes.
struct LargeEventTests {
    let count = 1070

    var input: EventInput {
        var input = EventInput()
        input.startDate = .value(.instant(.noon))
        input.fields.set("capacity", to: .number(count))
        input.participants = (0..<count).map { ParticipantInput(name: "\($0)") }
        return input
    }

    /// As the table has them, whether or not the event exists.
    func rows(of id: ID, in store: any Store) async throws -> [Participant] {
        try await store.read {
            try $0.participants.list(ParticipantFilter(eventID: id), PageRequest(limit: 2000)).items
        }
    }

    /// Returns how many steps it took.
    func purgeAll(_ desk: TestDesk) async throws -> Int {
        var steps = 0
        while let job = try await desk.jobs().claim(.purge, limit: 1).first {
            try await LargeEvents(context: desk.context).purge(job)
            steps += 1
        }
        return steps
    }

    @Test(arguments: StoreKind.all) func itIsMadeOnceAndInOrderHoweverManyAskAtOnce(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let once = Conditions(idempotencyKey: IdempotencyKey(name: "k", fingerprint: "f"))
            let events = try await concurrently(3) { _ in try await desk.events.create(input, once) }
            #expect(Set(events.map(\.id)).count == 1)
            desk.advance(by: .hours(1))
            _ = try await purgeAll(desk)
            #expect(
                try await rows(of: events[0].id, in: store).map(\.details.name)
                    == (0..<count).map(String.init))
            #expect(try await desk.events.create(input, once) == events[0])
            #expect(try await desk.jobCount(.purge) == 0)
        }
    }

    @Test(arguments: StoreKind.all) func itIsGoneAtOnceAndItsParticipantsFollowInSteps(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let (desk, empty) = (TestDesk(store: store), try await store.export())
            let id = try await desk.events.create(input).id
            try await desk.events.delete(id, force: true)
            let left = try #require(await rows(of: id, in: store).last)
            await #expect(throws: Refusal.notFound(.participant)) {
                try await desk.bookings.find(left.id, in: id)
            }
            #expect(try await store.export() == empty)
            #expect(try await purgeAll(desk) == 2)
            #expect(try await rows(of: id, in: store) == [])
        }
    }

    @Test(arguments: StoreKind.all) func anImportBringsItBackWholeWhileItsPurgeIsUnderWay(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let id = try await desk.events.create(input).id
            let export = try await store.export()
            try await desk.events.delete(id, force: true)
            let claimed = try #require(await desk.jobs().claim(.purge, limit: 1).first)
            try await store.import(export)
            try await LargeEvents(context: desk.context).purge(claimed)
            #expect(try await store.export() == export)
        }
    }

    @Test func aRepeatedBookingFindsNoSeatOnceTheEventIsGone() async throws {
        let (desk, guest) = (try TestDesk(), ParticipantInput(name: "Last"))
        let once = Conditions(idempotencyKey: IdempotencyKey(name: "k", fingerprint: "f"))
        var input = input
        input.startDate = .value(.instant(.latest))
        input.fields.set("capacity", to: .number(count + 1))
        let id = try await desk.events.create(input).id
        _ = try await desk.bookings.book(.event(id), guest, once)
        try await desk.events.delete(id, force: true)
        await #expect(throws: Refusal.notFound(.participant)) {
            try await desk.bookings.book(.event(id), guest, once)
        }
    }

    @Test func whatAnUnfinishedEventLeftIsPurgedAndTheEventNeverAppears() async throws {
        let desk = try TestDesk()
        let store = FailingStore(desk.context.store, writesLeft: 2)
        await #expect(throws: StoreError.self) { try await TestDesk(store: store).events.create(input) }
        let id = try #require(
            await store.read { try $0.jobs.due(.purge, in: "", by: .latest, limit: 1).first }
        )
        .subjectID
        #expect(try await rows(of: id, in: store).count == 100)
        #expect(try await purgeAll(desk) == 0)
        desk.advance(by: .seconds(600))
        _ = try await purgeAll(desk)
        #expect(try await rows(of: id, in: store) == [])
        await #expect(throws: Refusal.notFound(.event)) { try await desk.events.find(id) }
    }
}

/// Stops writing after a while, as a process that is killed does.
private struct FailingStore: Store {
    let store: any Store
    let writesLeft: Int
    let writes = Recorder<Void>()

    init(_ store: any Store, writesLeft: Int) { (self.store, self.writesLeft) = (store, writesLeft) }

    var signals: StoreSignals { store.signals }

    func write<Value: Sendable>(
        _ priority: WritePriority, _ body: @escaping @Sendable (WriteTransaction) throws -> Value
    )
        async throws -> Value
    {
        writes.add(())
        guard writes.all.count <= writesLeft else { throw StoreError(.unavailable, "killed") }
        return try await store.write(body)
    }

    func read<Value: Sendable>(
        in lane: ReadLane, until limit: ReadLimit,
        _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        try await store.read(body)
    }

    func lookUpInline(_ body: (Transaction) throws -> Void) throws {}
    func checkWritable(at now: Instant) async throws {}
}

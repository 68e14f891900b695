import Dispatch
import Domain
import FrontdeskUseCases
import FrontdeskWaiting
import TestSupport
import Testing

@testable import FrontdeskStorage

struct WriterTests {
    let large = ToDoInput(title: "t") {
        $0.fields.set("description", to: .text(String(repeating: "x", count: 16_000)))
    }

    @Test func aFullStoreAcknowledgesOnlyWhatItKeptAndResumes() async throws {
        let connection = try SQLiteConnection(path: ":memory:", isWritable: true)
        try Schema.migrate(connection)
        try connection.run(script: "PRAGMA max_page_count = 60")
        let desk = TestDesk(store: SQLStore(writing: connection, log: .silent))
        let saved = try await concurrently(40) { _ in
            do { return try await desk.toDos.create(large).id as ID? } catch let error as StoreError
                where error.kind == .full
            {
                return nil
            }
        }
        #expect(saved.contains(nil))
        #expect(
            try await desk.toDos.list(ToDoFilter(), PageRequest()).items.map(\.id)
                == saved.compactMap(\.self).sorted())

        try await desk.context.store.read { _ in try connection.run(script: "PRAGMA max_page_count = 1000") }
        #expect(try await desk.toDos.create(large).details.title == "t")
    }

    @Test func aFullStoreIsNotWritableUntilThereIsRoom() async throws {
        let connection = try SQLiteConnection(path: ":memory:", isWritable: true)
        try Schema.migrate(connection)
        // The migrations leave free pages, which would be room.
        try connection.run(script: "VACUUM; PRAGMA max_page_count = 1")
        let store = SQLStore(writing: connection, log: .silent)
        await #expect(throws: StoreError.self) {
            for _ in 0..<1000 { try await store.write { try $0.log(nil, at: .noon) } }
        }
        await #expect(throws: StoreError.self) { try await store.checkWritable(at: .noon) }
        try await store.read { _ in try connection.run(script: "PRAGMA max_page_count = 1000") }
        try await store.checkWritable(at: .noon)
    }

    /// Each task has queued its write by the time it first suspends.
    @Test func aNormalWritePassesTheBackgroundWritesBeforeIt() async throws {
        try await StoreKind.memory.withStore { store in
            let (order, isHeld, gate) = (Recorder<String>(), Signal(), DispatchSemaphore(value: 0))
            let holder = Task {
                try await store.read { _ in
                    isHeld.close()
                    gate.wait()
                }
            }
            await isHeld.waitUntilClosed()
            let writes = [(WritePriority.background, "first"), (.background, "second"), (.normal, "normal")]
                .map { priority, name in
                    Task.immediate { try await store.write(priority) { _ in order.add(name) } }
                }
            gate.signal()
            for task in writes + [holder] { try await task.value }
            #expect(order.all == ["normal", "first", "second"])
        }
    }

    /// The rows are sent together, and on PostgreSQL without waiting, so the failure shows only at the commit.
    @Test(arguments: StoreKind.all) func aRowThatCannotBeStoredFailsOnlyItsOwnWrite(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let (isHeld, gate) = (Signal(), DispatchSemaphore(value: 0))
            let holder = Task {
                try await store.write { stored in
                    try stored.insert(ToDo(metadata: metadata(1), details: .init(title: "first")))
                    isHeld.close()
                    gate.wait()
                }
            }
            await isHeld.waitUntilClosed()
            let writes = [2, 3, 1, 4, 5].map { number in
                Task.immediate {
                    try await store.write {
                        try $0.insert(
                            ToDo(metadata: metadata(number), details: .init(title: "\(number)")))
                    }
                }
            }
            gate.signal()
            try await holder.value
            var successes: [Bool] = []
            for write in writes { await successes.append((try? write.value) != nil) }
            #expect(successes == [true, true, false, true, true])
            let titles = try await store.read {
                try $0.toDos.list(ToDoFilter(), PageRequest()).items.map(\.details.title)
            }
            #expect(titles == ["first", "2", "3", "4", "5"])
        }
    }

    @Test(arguments: StoreKind.all) func aWriteReadsEveryRowThatItHasAdded(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let missing = try await store.write { stored in
                var (total, missing) = (0, [Int]())
                for count in [1, 3, 4, 5, 16, 23, 300] {
                    for number in total..<total + count {
                        try stored.insert(ToDo(metadata: metadata(number), details: .init(title: "t")))
                        try stored.delete([.max], of: ToDo.self)
                    }
                    for number in 0..<count {
                        try stored.insert(
                            ToDo(metadata: metadata(total + count + number), details: .init(title: "t")))
                    }
                    total += 2 * count
                    missing.append(
                        try total - stored.toDos.list(ToDoFilter(), PageRequest(limit: 1000)).items.count)
                }
                return missing
            }
            #expect(missing == [0, 0, 0, 0, 0, 0, 0])
        }
    }

    @Test(arguments: StoreKind.all) func anUnreadableRowFailsOnlyTheWriteThatReadsIt(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let outcomes = try await concurrently(40) { number in
                try? await store.write { stored in
                    try stored.insert(ToDo(metadata: metadata(number), details: .init(title: "t")))
                    if number.isMultiple(of: 2) { throw StoreError.unreadableValue }
                    return number
                }
            }
            #expect(outcomes.count { $0 != nil } == 20)
            #expect(try await store.read { try $0.toDos.list(ToDoFilter(), PageRequest()) }.items.count == 20)
        }
    }

    @Test(arguments: StoreKind.all) func aConflictIsRetriedButNotForever(kind: StoreKind) async throws {
        try await kind.withStore { store in
            let tries = Recorder<Int>()
            let conflict = StoreError(.conflict, "deadlock detected")
            try await store.write { stored in
                tries.add(try stored.toDos.list(ToDoFilter(), PageRequest()).items.count)
                try stored.save(ToDo(metadata: metadata(1), details: .init(title: "t")))
                if tries.all.count < 3 { throw conflict }
            }
            #expect(tries.all == [0, 0, 0])
            await #expect(throws: StoreError.self) { try await store.write { _ in throw conflict } }
        }
    }

    #if Postgres
        @Test(.enabled(if: StoreKind.postgresURL != nil), arguments: ["40001", "40P01"])
        func postgresReportsItsConflictsAsSuch(state: String) throws {
            let session = try PostgresSession(url: StoreKind.postgresURL ?? "")
            let error = #expect(throws: StoreError.self) {
                try session.run(script: "DO $$ BEGIN RAISE SQLSTATE '\(state)'; END $$")
            }
            #expect(error?.kind == .conflict)
        }
    #else
        @Test func aBuildWithoutPostgresSaysHowToGetIt() {
            let error = #expect(throws: StoreError.self) {
                try SQLStore.open(.postgres(url: "postgres://"), for: .importing, log: .silent)
            }
            #expect(error?.description.contains("--traits Postgres") == true)
        }
    #endif
}

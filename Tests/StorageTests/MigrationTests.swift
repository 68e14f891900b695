import Domain
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskStorage

struct MigrationTests {
    let addColumn: Schema.Migration = { try $0.run(script: "ALTER TABLE todos ADD COLUMN folded TEXT") }

    func connect(to location: SQLStore.Location) throws -> any DatabaseConnection {
        #if Postgres
            if case .postgres(let url) = location {
                return try PostgresConnection(PostgresDatabase(url: url), as: .writer, timeLimit: nil)
            }
        #endif
        guard case .file(let path) = location else { throw StoreError(.unavailable, "not a lasting store") }
        return try SQLiteConnection(path: path, isWritable: true)
    }

    /// A store with one to-do that is being served, and a connection of another process to it.
    func withServedStore(_ kind: StoreKind, _ body: (TestDesk, any DatabaseConnection) async throws -> Void)
        async throws
    {
        try await kind.withLocation { location in
            try await location.withStore { store in
                let desk = TestDesk(store: store)
                _ = try await desk.toDos.create(ToDoInput(title: "STRAẞE"))
                try await body(desk, connect(to: location))
            }
        }
    }

    /// The sandbox's reset empties just these.
    @Test func everyTableButTheCountersIsADataTable() throws {
        let connection = try SQLiteConnection(path: ":memory:", isWritable: true)
        try Schema.migrate(connection)
        let tables = try Transaction(connection).all("SELECT name FROM sqlite_master WHERE type = 'table'") {
            try $0.text("name").required()
        }
        #expect(Set(tables) == Set(Schema.dataTables + ["counters"]))
    }

    @Test(arguments: StoreKind.lasting) func aMigrationCanFillAColumnInSwift(kind: StoreKind) async throws {
        let fill: Schema.Migration = { connection in
            let rows = try Transaction(connection).all("SELECT id, title FROM todos") {
                try ($0.id("id"), $0.text("title"))
            }
            for (id, title) in rows {
                try WriteTransaction(connection).modify(
                    "UPDATE todos SET folded = ?1 WHERE id = ?2", [title?.lowercased(), id])
            }
        }
        try await withServedStore(kind) { _, connection in
            try Schema.migrate(connection, through: Schema.migrations + [addColumn, fill])
            #expect(
                try Transaction(connection).all("SELECT folded FROM todos") { try $0.text("folded") } == [
                    "straße"
                ])
        }
    }

    @Test func anUpgradeReportsItsStepsAndANewStoreNone() throws {
        var steps: [String] = []
        let connection = try SQLiteConnection(path: ":memory:", isWritable: true)
        try connection.begin(.migration)
        try Schema.version1(connection)
        try connection.run(
            script:
                "INSERT INTO todos VALUES (randomblob(16), 0, 0, 1, 0, 0, 0, 0, NULL, NULL, 'Milk', NULL, NULL, NULL)"
        )
        try connection.setSchemaVersion(1)
        try connection.commit(notifying: CommitNotification())
        for store in [connection, try SQLiteConnection(path: ":memory:", isWritable: true)] {
            try Schema.migrate(store) { steps.append("\($0): \($1)") }
        }
        #expect(
            steps == [
                "schema 2: 0", "schema 3: 0", "search index of messages: 0", "search index of todos: 1",
                "search index of events: 0", "search index of participants: 0", "guests of bookings: 0",
                "commit: 0",
            ])
    }

    @Test func anImportLeavesEveryIndexInPlace() async throws {
        try await StoreKind.file.withStore { store in
            func definitions() async throws -> [String?] {
                try await store.read {
                    try $0.all("SELECT sql FROM sqlite_master ORDER BY name") {
                        try $0.text("sql")
                    }
                }
            }
            let before = try await definitions()
            try await store.import(store.export())
            #expect(try await definitions() == before)
        }
    }

    @Test(arguments: StoreKind.lasting) func aMigrationThatFailsChangesNothing(kind: StoreKind) async throws {
        try await withServedStore(kind) { _, connection in
            #expect(throws: StoreError.self) {
                try Schema.migrate(
                    connection, through: Schema.migrations + [addColumn, { try $0.run(script: "nonsense") }])
            }
            #expect(try connection.schemaVersion() == Schema.migrations.count)
            try Schema.migrate(connection, through: Schema.migrations + [addColumn])
            #expect(try connection.schemaVersion() == Schema.migrations.count + 1)
        }
    }

    @Test(arguments: StoreKind.lasting) func aReplicaThatOutlivesAMigrationReadsButDoesNotWrite(
        kind: StoreKind
    ) async throws {
        try await withServedStore(kind) { desk, connection in
            try Schema.migrate(connection, through: Schema.migrations + [addColumn])
            let error = await #expect(throws: StoreError.self) {
                try await desk.toDos.create(ToDoInput(title: "Late"))
            }
            #expect(error?.cure.contains("newer Frontdesk") == true)
            #expect(try await desk.toDos.list(ToDoFilter(), PageRequest()).items.count == 1)
        }
    }
}

import Domain
import TestSupport
import Testing
import UseCases

@testable import Storage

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
        let tables = try SQLTransaction(connection).all("SELECT name FROM sqlite_master WHERE type = 'table'")
        { try $0.text("name").needed() }
        let indexed = SearchIndex.all.values.map(\.table).flatMap { table in
            ["tokens", "index", "index_data", "index_idx", "index_config"].map { "\(table)_\($0)" }
        }
        #expect(Set(tables) == Set(Schema.dataTables + indexed + ["counters"]))
    }

    @Test(arguments: StoreKind.lasting) func aMigrationCanFillAColumnInSwift(kind: StoreKind) async throws {
        let fill: Schema.Migration = { connection in
            let rows = try SQLTransaction(connection).all("SELECT id, title FROM todos") {
                try ($0.id("id"), $0.text("title"))
            }
            for (id, title) in rows {
                try SQLTransaction(connection).modify(
                    "UPDATE todos SET folded = ?1 WHERE id = ?2", [title?.lowercased(), id])
            }
        }
        try await withServedStore(kind) { _, connection in
            try Schema.migrate(connection, through: Schema.migrations + [addColumn, fill])
            #expect(
                try SQLTransaction(connection).all("SELECT folded FROM todos") { try $0.text("folded") } == [
                    "straße"
                ])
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

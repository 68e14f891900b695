import Domain
import FrontdeskTelemetry

/// The tables, as the migrations that build them. Instants are milliseconds since 1970, and flags are 0 or 1.
enum Schema {
    /// A released one never changes, and so uses no type or rule of the product that might.
    typealias Migration = @Sendable (any DatabaseConnection) throws -> Void

    /// Takes the name of a step, and how many rows it has done.
    typealias Progress = (_ step: String, _ rowCount: Int) -> Void

    static let migrations: [Migration] = [version1, version2, version3]
    static let dataTables: [String] = [
        "attempts", "messages", "todos", "participants", "events", "receipts", "changes", "jobs", "tokens",
        "channels", "series", "broadcasts", "messages_words", "todos_words", "events_words",
        "participants_words",
    ]

    /// The migration to this version leaves the search entries empty.
    private static let firstVersionWithTodaysSearch: Int = 3

    /// Brings the database up to date in one transaction, so it ends wholly old or wholly new.
    /// - Parameter indexes: Whether anyone will search it.
    static func migrate(
        _ connection: any DatabaseConnection, through steps: [Migration] = migrations,
        indexing indexes: Bool = true, progress: Progress = { _, _ in }
    ) throws {
        // A replica that is reading can deadlock with the locks that a migration takes.
        for _ in 1..<5 {
            do {
                return try migrateOnce(connection, through: steps, indexing: indexes, progress: progress)
            } catch let error
                as StoreError
                where error.kind == .conflict
            {}
        }
        try migrateOnce(connection, through: steps, indexing: indexes, progress: progress)
    }

    static func requireKnown(_ version: Int, latest: Int = migrations.count) throws(StoreError) {
        guard !(0...latest).contains(version) else { return }
        throw StoreError(
            .unavailable, "it has schema version \(version), and this Frontdesk knows only up to \(latest)",
            cure: "Run a newer Frontdesk, or restore a backup made by this one.")
    }

    private static func migrateOnce(
        _ connection: any DatabaseConnection, through steps: [Migration], indexing indexes: Bool,
        progress: Progress
    ) throws {
        try connection.begin(.migration)
        defer { connection.rollBack() }
        let version = try connection.schemaVersion()
        try requireKnown(version, latest: steps.count)
        guard version < steps.count else { return }
        if version > 0, connection.dialect.engine == .postgres {
            try connection.run(script: "LOCK TABLE counters")
        }
        for next in version..<steps.count {
            if version > 0 { progress("schema \(next + 1)", 0) }
            try steps[next](connection)
        }
        let transaction = WriteTransaction(connection)
        if indexes, (1..<firstVersionWithTodaysSearch).contains(version) {
            try Message.searchIndex.fill(in: transaction, progress: progress)
            try ToDo.searchIndex.fill(in: transaction, progress: progress)
            try Event.searchIndex.fill(in: transaction, progress: progress)
            try Participant.searchIndex.fill(in: transaction, progress: progress)
        }
        try connection.run(script: "UPDATE counters SET schema_version = \(steps.count)")
        try connection.setSchemaVersion(steps.count)
        if version > 0 { progress("commit", 0) }
        try transaction.commit()
    }
}

extension Log {
    func migration(step: String, rowCount: Int) {
        write(.info, "migrating the store") { line in
            line.add("step", step)
            line.add("rows", rowCount)
        }
    }
}

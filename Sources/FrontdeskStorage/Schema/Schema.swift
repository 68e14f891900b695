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
        "participants_words", "documents", "guests", "guests_words", "cancellations", "closures",
    ]

    /// The migration to this version leaves out what only today's rules can derive: search entries, queues of notices
    /// and guests.
    private static let firstVersionWithTodaysIndexes: Int = 3

    /// Brings the database up to date in one transaction, so it ends wholly old or wholly new.
    /// - Parameter indexes: Whether anyone will serve it.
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
        if indexes, (1..<firstVersionWithTodaysIndexes).contains(version) {
            try Message.searchIndex.fill(in: transaction, progress: progress)
            try ToDo.searchIndex.fill(in: transaction, progress: progress)
            try Event.searchIndex.fill(in: transaction, progress: progress)
            try Participant.searchIndex.fill(in: transaction, progress: progress)
            try transaction.putNoticesIntoQueues()
            try transaction.makeGuestsOfBookings(progress: progress)
        }
        try connection.run(script: "UPDATE counters SET schema_version = \(steps.count)")
        try connection.setSchemaVersion(steps.count)
        if version > 0 { progress("commit", 0) }
        try transaction.commit()
    }
}

extension WriteTransaction {
    /// Replaces the job of each queued notice with that of its queue.
    fileprivate func putNoticesIntoQueues() throws {
        var filter = MessageFilter(state: .sending)
        filter.origins = [.notice]
        try PageRequest.forEach(in: { [filter] in try messages.list(filter, $0) }) { notice in
            guard let job = notice.job(at: notice.metadata.updatedAt, zones: .onlyUTC), job.kind == .notices
            else { return }
            try save(notice)
            try deleteJob(.delivery, for: notice.id)
            try request(job)
        }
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

extension Schema {
    /// A connection that reads the data of `source` in the present schema, and changes nothing there.
    ///
    /// An older store may be a backup, or still be served by its own release. So one snapshot of it is copied
    /// to a temporary file, and migrated there.
    static func currentView(of source: any DatabaseConnection) throws -> any DatabaseConnection {
        try source.begin(.snapshot)
        defer { source.rollBack() }
        let version = try source.schemaVersion()
        try requireKnown(version)
        guard version > 0 else {
            throw StoreError(.unavailable, "it is not set up", cure: "Run `frontdesk serve` on it once.")
        }
        guard version < migrations.count else { return source }

        let copy = try SQLiteConnection(path: "", isWritable: true)
        try copy.begin(.write)
        for step in migrations[..<version] { try step(copy) }
        try copy.setSchemaVersion(version)
        let tables = try Transaction(copy).all("SELECT name FROM sqlite_master WHERE type = 'table'") {
            try $0.text("name").required()
        }
        // The search index is left out: an export does not use it, and each engine keeps it in its own way.
        for table in tables where table == "counters" || dataTables.contains(table) {
            try copyRows(of: table, from: source, to: copy)
        }
        try copy.commit(notifying: CommitNotification())
        try copy.sort(onDisk: true)
        try migrate(copy, indexing: false)
        return copy
    }

    private static func copyRows(
        of table: String, from source: any DatabaseConnection, to copy: SQLiteConnection
    ) throws {
        let columns = try Transaction(copy).all("PRAGMA table_info(\(table))") {
            try (name: $0.text("name").required(), type: $0.text("type"))
        }
        let insert: SQL = "INSERT INTO \(table) VALUES (\(columns.map { _ in "?" }.joined(separator: ", ")))"
        try copy.run(script: "DELETE FROM \(table)")
        try source.run("SELECT * FROM \(table)", []) { row in
            try copy.run(
                insert,
                columns.map { name, type in
                    switch type {
                    case "INTEGER": try row.integer(name).databaseValue
                    case "REAL": try row.real(name).databaseValue
                    case "BLOB": try row.id(name).databaseValue
                    default: try row.text(name).databaseValue
                    }
                })
            return true
        }
    }
}

import Domain

/// The repositories, written once for every driver. Each has an extension in a file of its own.
final class SQLTransaction: Transaction {
    let connection: any DatabaseConnection
    var lastID = ID.min
    /// The position of the latest entry of the change log.
    var lastChange: Int64 = 0
    private(set) var modificationCount = 0
    /// The last answer of `firstSelectableEvent`, until something is modified.
    var firstOpenEvent: (window: DateWindow, now: Instant, event: Event?)?

    init(_ connection: any DatabaseConnection) { self.connection = connection }

    /// Starts a write. Whoever holds the counters writes alone, also among replicas, so ids and positions
    /// rise in commit order, and what a write has read stays true until it commits.
    func lockCounters() throws {
        (lastID, lastChange) = try first(connection.dialect.lockCounters) {
            ($0.id() ?? .min, try $0.integer().needed())
        }.needed()
    }

    func saveCounters() throws {
        try modify("UPDATE counters SET last_id = ?1, last_change = ?2", [lastID, lastChange])
    }

    /// Every statement that changes rows goes through here, so that the writer knows what a refusal has touched.
    func modify(_ sql: SQL, _ arguments: [any SQLValue] = []) throws {
        modificationCount += 1
        firstOpenEvent = nil
        try connection.run(sql, arguments)
    }

    func deleteEverything() throws {
        for table in Schema.dataTables { try modify("DELETE FROM \(table)") }
    }

    func save(_ metadata: Metadata, _ values: [any SQLValue], in table: Table) throws {
        try modify(
            table.save, [metadata.id, metadata.createdAt, metadata.updatedAt, metadata.version] + values)
    }
}

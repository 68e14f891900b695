import Domain

/// The transaction of whoever holds the write lock.
package final class WriteTransaction: Transaction {
    /// The greatest id that has ever been stored.
    package var lastID: ID = .min
    /// The position of the latest entry of the change log.
    var lastPosition: Int64 = 0
    var notification: CommitNotification = CommitNotification()
    /// For each kind that is searched, the row that this write has last read or saved, as it is stored.
    var lastKnown: [ResourceKind: any SearchedRecord] = [:]
    private(set) var modificationCount: Int = 0
    private(set) var erasesOldPages: Bool = false
    private var newRows: NewRows = NewRows()

    override func query(_ sql: SQL, _ values: [DatabaseValue], visit: (inout Row) throws -> Bool) throws {
        try newRows.send(rowsOf: sql.onlyTable, on: connection)
        try super.query(sql, values, visit: visit)
    }

    /// Starts a write. Whoever holds the counters writes alone, also among replicas, so ids and positions
    /// rise in commit order, and what a write has read stays true until it commits.
    func lockCounters() throws {
        let version: Int
        (version, lastID, lastPosition) = try first(connection.dialect.lockCounters) {
            try (
                $0.int("schema_version").required(), $0.id("last_id") ?? .min,
                $0.integer("last_position").required()
            )
        }.required()
        // A replica that has outlived a migration would store rows that lack the new parts.
        try Schema.requireKnown(version)
    }

    func saveCounters() throws {
        try modify("UPDATE counters SET last_id = ?1, last_position = ?2", [lastID, lastPosition])
    }

    /// After this commit, has the file store drop the old pages that still hold what was deleted or replaced.
    package func eraseOldPages() { erasesOldPages = true }

    func commit() throws {
        try newRows.send(rowsOf: nil, on: connection)
        try connection.commit(notifying: notification)
    }

    func modify(_ sql: SQL, _ arguments: [any SQLValue] = []) throws {
        try modify(sql, values: arguments.map(\.databaseValue))
    }

    /// Like `insert(_:into:)`, it counts the change, so that the writer knows what a refusal has touched.
    func modify(_ sql: SQL, values: [DatabaseValue]) throws {
        modificationCount += 1
        try newRows.send(rowsOf: sql.onlyTable, on: connection)
        try connection.send(sql, values)
    }

    func insert<Record>(_ record: Record, into table: Table<Record>) throws {
        modificationCount += 1
        try newRows.add(record, to: table, on: connection)
    }
}

extension WriteTransaction {
    /// For a key that is not stored yet. It is quicker than `save`.
    package func insert<Record: TableRecord>(_ record: Record) throws {
        try insert(record, into: Record.table)
        try record.wasInserted(in: self)
    }

    /// Inserts or replaces.
    package func save<Record: TableRecord>(_ record: Record) throws {
        try record.saveRow(in: self)
        try record.wasSaved(in: self)
    }

    package func delete<Record: TableRecord>(_ ids: [ID], of _: Record.Type) throws {
        try delete(ids, from: Record.table)
        try Record.wereDeleted(ids, in: self)
    }

    func save<Record>(_ record: Record, into table: Table<Record>) throws {
        try modify(table.save, values: table.values(of: record))
    }

    func delete<Record>(_ ids: [ID], from table: Table<Record>) throws {
        try forEachList(of: ids) { try modify("DELETE FROM \(table.name) WHERE id IN (\($0))", values: $1) }
    }

    package func deleteEverything() throws {
        for table in Schema.dataTables { try modify("DELETE FROM \(table)") }
        lastKnown = [:]
        notification.concernsEveryone = true
    }

    /// Runs `body`, which adds a great many rows, and reads to-dos and messages only by their ids.
    ///
    /// Sorting a table once is quicker than adding its rows to an index one by one, so an empty table gets its
    /// indexes afterwards. Not on PostgreSQL, where that would lock out the replicas' reads.
    package func load<Value>(_ body: () throws -> Value) throws -> Value {
        guard connection.dialect.engine == .sqlite else { return try body() }
        let indexes = try ["todos", "messages"].flatMap { table in
            try all(
                "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL AND tbl_name = '\(table)' AND NOT EXISTS (SELECT 1 FROM \(table))"
            ) { try (name: $0.text("name").required(), definition: $0.text("sql").required()) }
        }
        for index in indexes { try modify("DROP INDEX \"\(index.name)\"") }
        let value = try body()
        for index in indexes { try modify("\(index.definition)") }
        return value
    }
}

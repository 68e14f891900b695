import Domain
import FrontdeskUseCases

/// One transaction on either database. Readers are handed it only as a `ReadTransaction`.
final class SQLTransaction: WriteTransaction {
    let connection: any DatabaseConnection
    var lastID: ID = .min
    /// The position of the latest entry of the change log.
    var lastPosition: Int64 = 0
    var notification: CommitNotification = CommitNotification()
    private(set) var modificationCount: Int = 0
    private(set) var erasesOldPages: Bool = false
    /// Whether it holds the write lock.
    private(set) var isWriting: Bool = false
    /// For each kind, the text of the one row whose stored search entry this write knows.
    var lastIndexed: [ResourceKind: IndexedText] = [:]
    /// Only a transaction that never writes has one.
    let firstOpenEvent: FirstOpenEventCache?

    private var newRows: NewRows = NewRows()

    init(_ connection: any DatabaseConnection) {
        self.connection = connection
        firstOpenEvent = nil
    }

    /// For a read-only connection whose snapshot serves many requests.
    init(sharedSnapshotOf connection: any DatabaseConnection) {
        self.connection = connection
        firstOpenEvent = FirstOpenEventCache()
    }

    var messages: SQLMessages { SQLMessages(transaction: self) }
    var toDos: SQLToDos { SQLToDos(transaction: self) }
    var events: SQLEvents { SQLEvents(transaction: self) }
    var participants: SQLParticipants { SQLParticipants(transaction: self) }
    var series: SQLSeries { SQLSeries(transaction: self) }
    var broadcasts: SQLBroadcasts { SQLBroadcasts(transaction: self) }
    var tokens: SQLTokens { SQLTokens(transaction: self) }
    var channels: SQLChannels { SQLChannels(transaction: self) }
    var changeLog: SQLChangeLog { SQLChangeLog(transaction: self) }
    var idempotencyKeys: SQLIdempotencyKeys { SQLIdempotencyKeys(transaction: self) }
    var jobs: SQLJobs { SQLJobs(transaction: self) }

    /// Starts a write. Whoever holds the counters writes alone, also among replicas, so ids and positions
    /// rise in commit order, and what a write has read stays true until it commits.
    func lockCounters() throws {
        let version: Int
        (version, lastID, lastPosition) = try first(connection.dialect.lockCounters) {
            try (
                $0.int("schema_version").needed(), $0.id("last_id") ?? .min,
                $0.integer("last_position").needed()
            )
        }.needed()
        // A replica that has outlived a migration would store rows that lack the new parts.
        try Schema.requireKnown(version)
        isWriting = true
    }

    func saveCounters() throws {
        try modify("UPDATE counters SET last_id = ?1, last_position = ?2", [lastID, lastPosition])
    }

    func eraseOldPages() { erasesOldPages = true }

    func commit() throws {
        try newRows.send(rowsOf: nil, on: connection)
        try connection.commit(notifying: notification)
    }

    // MARK: Statements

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

    /// Hands over the rows for as long as `visit` returns `true`.
    func query(_ sql: SQL, _ values: [DatabaseValue], visit: (inout Row) throws -> Bool) throws {
        try newRows.send(rowsOf: sql.onlyTable, on: connection)
        try connection.run(sql, values, visit: visit)
    }
}

// MARK: Writing records

extension SQLTransaction {
    func insert<Record: TableRecord>(_ record: Record) throws {
        try insert(record, into: Record.table)
        try record.wasInserted(in: self)
    }

    func save<Record: TableRecord>(_ record: Record) throws {
        try save(record, into: Record.table)
        try record.wasSaved(in: self)
    }

    func delete<Record: TableRecord>(_ ids: [ID], of _: Record.Type) throws {
        try delete(ids, from: Record.table)
        try Record.wereDeleted(ids, in: self)
    }

    func save<Record>(_ record: Record, into table: Table<Record>) throws {
        try modify(table.save, values: table.values(of: record))
    }

    func delete<Record>(_ ids: [ID], from table: Table<Record>) throws {
        try forEachList(of: ids) { try modify("DELETE FROM \(table.name) WHERE id IN (\($0))", values: $1) }
    }

    /// Hands over the ids as lists of parameters. There are only two lengths, so that there are few statements.
    func forEachList(of ids: [ID], _ body: (_ list: String, _ values: [DatabaseValue]) throws -> Void) throws
    {
        let count = ids.count == 1 ? 1 : 50
        for start in stride(from: 0, to: ids.count, by: count) {
            try body(
                (1...count).map { "?\($0)" }.joined(separator: ", "),
                (start..<start + count).map { .id(ids[min($0, ids.count - 1)]) })
        }
    }

    func deleteEverything() throws {
        for table in Schema.dataTables { try modify("DELETE FROM \(table)") }
        lastIndexed = [:]
        notification.concernsEveryone = true
    }

    /// Sorting a table once is quicker than adding its rows to an index one by one, so an empty table gets its
    /// indexes afterwards. Not on PostgreSQL, where that would lock out the replicas' reads.
    func load<Value>(_ body: () throws -> Value) throws -> Value {
        guard connection.dialect.engine == .sqlite else { return try body() }
        let indexes = try ["todos", "messages"].flatMap { table in
            try all(
                "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL AND tbl_name = '\(table)' AND NOT EXISTS (SELECT 1 FROM \(table))"
            ) { try (name: $0.text("name").needed(), definition: $0.text("sql").needed()) }
        }
        for index in indexes { try modify("DROP INDEX \"\(index.name)\"") }
        let value = try body()
        for index in indexes { try modify("\(index.definition)") }
        return value
    }
}

// MARK: Reading

// These are not on `DatabaseConnection`, where they would not be specialised for what they read.
extension SQLTransaction {
    static let pageTextLimit: Int = 4 << 20

    func find<Record: TableRecord>(_ key: some SQLValue) throws -> Record? {
        let record = try first(Record.table.find, values: [key.databaseValue], read: Record.init)
        record?.wasRead(in: self)
        return record
    }

    func first<Value>(_ sql: SQL, _ arguments: [any SQLValue] = [], read: (inout Row) throws -> Value?) throws
        -> Value?
    {
        try first(sql, values: arguments.map(\.databaseValue), read: read)
    }

    func all<Value>(_ sql: SQL, _ arguments: [any SQLValue] = [], read: (inout Row) throws -> Value) throws
        -> [Value]
    {
        var values: [Value] = []
        try query(sql, arguments.map(\.databaseValue)) { row in
            values.append(try read(&row))
            return true
        }
        return values
    }

    /// A page of a whole table.
    func page<Record: TableRecord>(_ request: PageRequest, by id: (Record) -> ID) throws -> Page<Record> {
        try page(request, of: [ListQuery(Record.table.select, after: request.after)]) { Cursor(id: id($0)) }
    }

    /// A page of what `queries` give, one after the other. It ends early once it holds 4 MiB of text,
    /// so that no request can ask for a thousand of the largest rows.
    func page<Record: TableRecord>(
        _ request: PageRequest, of queries: [ListQuery], cursor: (Record) -> Cursor
    )
        throws -> Page<Record>
    {
        var page = Page<Record>()
        page.items.reserveCapacity(min(request.limit, 128))
        var room = Self.pageTextLimit
        for query in queries where page.next == nil {
            try query.run(in: self, limit: request.limit + 1 - page.items.count) { row in
                guard page.items.count < request.limit, room > 0 else {
                    page.next = page.items.last.map(cursor)
                    return false
                }
                page.items.append(try Record(&row))
                room -= row.textByteCount
                return true
            }
        }
        return page
    }

    private func first<Value>(_ sql: SQL, values: [DatabaseValue], read: (inout Row) throws -> Value?) throws
        -> Value?
    {
        var value: Value?
        try query(sql, values) { row in
            value = try read(&row)
            return false
        }
        return value
    }
}

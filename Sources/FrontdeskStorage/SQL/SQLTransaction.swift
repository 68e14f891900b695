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
    /// The last answer of `firstSelectable`, until something is modified.
    var firstOpenEvent: (window: DateWindow, now: Instant, event: Event?)?

    /// The kinds whose search index has got new rows.
    var indexedKinds: Set<ResourceKind> = []
    private var newRows: NewRows = NewRows()

    init(_ connection: any DatabaseConnection) { self.connection = connection }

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
    }

    func saveCounters() throws {
        try modify("UPDATE counters SET last_id = ?1, last_position = ?2", [lastID, lastPosition])
    }

    func modify(_ sql: SQL, _ arguments: [any SQLValue] = []) throws {
        try modify(sql, values: arguments.map(\.databaseValue))
    }

    func insert<Record: TableRecord>(_ record: Record) throws { try insert(record, into: Record.table) }

    func insert<Record>(_ record: Record, into table: Table<Record>) throws {
        willModify()
        try newRows.add(record, to: table, on: connection)
    }

    /// Hands over the ids as lists of parameters. There are only two lengths, so that there are few statements.
    func forEachList(of ids: [ID], _ body: (_ list: String, _ values: [DatabaseValue]) throws -> Void) throws
    {
        let count: Int = ids.count == 1 ? 1 : 50
        for start in stride(from: 0, to: ids.count, by: count) {
            try body(
                (1...count).map { "?\($0)" }.joined(separator: ", "),
                (start..<start + count).map { .id(ids[min($0, ids.count - 1)]) })
        }
    }

    func save<Record: TableRecord>(_ record: Record) throws {
        try modify(Record.table.save, values: Record.table.values(of: record))
    }

    func deleteEverything() throws {
        for table in Schema.dataTables { try modify("DELETE FROM \(table)") }
        try emptyIndexes()
        notification.concernsEveryone = true
    }

    func eraseOldPages() { erasesOldPages = true }

    func modify(_ sql: SQL, values: [DatabaseValue]) throws {
        willModify()
        try newRows.send(before: sql, on: connection)
        try connection.send(sql, values)
    }

    /// Hands over the rows for as long as `visit` returns `true`.
    func query(_ sql: SQL, _ values: [DatabaseValue], visit: (inout Row) throws -> Bool) throws {
        try newRows.send(before: sql, on: connection)
        try connection.run(sql, values, visit: visit)
    }

    func commit() throws {
        try newRows.send(before: nil, on: connection)
        for kind in indexedKinds { try mergeTokens(of: kind) }
        try connection.commit(notifying: notification)
    }

    /// Every change of rows goes through here, so that the writer knows what a refusal has touched.
    private func willModify() {
        modificationCount += 1
        if firstOpenEvent != nil { firstOpenEvent = nil }
    }
}

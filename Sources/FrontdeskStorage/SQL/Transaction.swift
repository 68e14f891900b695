import Domain

/// One snapshot of the store, on either database. Outside this module it can only read, through its repositories.
package class Transaction {
    let connection: any DatabaseConnection
    /// Only a read-only connection whose snapshot serves many requests has one.
    let firstOpenEvent: FirstOpenEventCache?

    init(_ connection: any DatabaseConnection, firstOpenEvent: FirstOpenEventCache? = nil) {
        self.connection = connection
        self.firstOpenEvent = firstOpenEvent
    }

    package var messages: MessageRepository { MessageRepository(transaction: self) }
    package var toDos: ToDoRepository { ToDoRepository(transaction: self) }
    package var events: EventRepository { EventRepository(transaction: self) }
    package var participants: ParticipantRepository { ParticipantRepository(transaction: self) }
    package var guests: GuestRepository { GuestRepository(transaction: self) }
    package var cancellations: CancellationRepository { CancellationRepository(transaction: self) }
    package var series: SeriesRepository { SeriesRepository(transaction: self) }
    package var closures: ClosureRepository { ClosureRepository(transaction: self) }
    package var broadcasts: BroadcastRepository { BroadcastRepository(transaction: self) }
    package var tokens: TokenRepository { TokenRepository(transaction: self) }
    package var settings: SettingsRepository { SettingsRepository(transaction: self) }
    package var channels: ChannelRepository { ChannelRepository(transaction: self) }
    package var changeLog: ChangeLogRepository { ChangeLogRepository(transaction: self) }
    package var idempotencyKeys: IdempotencyRepository { IdempotencyRepository(transaction: self) }
    package var jobs: JobRepository { JobRepository(transaction: self) }

    /// Hands over the rows for as long as `visit` returns `true`.
    func query(_ sql: SQL, _ values: [DatabaseValue], visit: (inout Row) throws -> Bool) throws {
        try connection.run(sql, values, visit: visit)
    }
}

// These are not on `DatabaseConnection`, where they would not be specialised for what they read.
extension Transaction {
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

    /// Hands over the values as lists of parameters. There are only two lengths, so that there are few statements.
    func forEachList(
        of all: [some SQLValue], _ body: (_ list: String, _ values: [DatabaseValue]) throws -> Void
    ) throws {
        let count = all.count == 1 ? 1 : 50
        for start in stride(from: 0, to: all.count, by: count) {
            try body(
                (1...count).map { "?\($0)" }.joined(separator: ", "),
                (start..<start + count).map { all[min($0, all.count - 1)].databaseValue })
        }
    }

    /// The column must have an index.
    func all<Record: TableRecord>(_: Record.Type, where column: String, isAmong wanted: [some SQLValue])
        throws -> [Record]
    {
        var records: [Record] = []
        try forEachList(of: wanted) { list, values in
            records += try all(
                "\(Record.table.select) WHERE \(column) IN (\(list))", values, read: Record.init)
        }
        return records
    }

    /// Those of the ids that rows of this kind have.
    package func existing<Record: TableRecord & Resource>(_ ids: [ID], of _: Record.Type) throws -> [ID] {
        var found: [ID] = []
        try forEachList(of: ids) { list, values in
            found += try all("SELECT id FROM \(Record.table.name) WHERE id IN (\(list))", values) {
                try $0.id("id").required()
            }
        }
        return found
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

        for query in queries where page.next == nil {
            try query.run(in: self, limit: request.limit + 1 - page.items.count) { row in
                guard page.items.count < request.limit, page.textByteCount < Self.pageTextLimit else {
                    page.next = page.items.last.map(cursor)
                    return false
                }
                page.items.append(try Record(&row))
                page.textByteCount += row.textByteCount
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

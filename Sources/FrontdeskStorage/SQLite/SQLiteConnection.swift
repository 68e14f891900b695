import CFrontdeskSQLite
import Domain

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// `@unchecked Sendable` because its owner lends it to one thread at a time, as `DatabaseConnection` requires.
final class SQLiteConnection: DatabaseConnection, @unchecked Sendable {
    private static let sqlite = Dialect(
        engine: .sqlite, id: "BLOB", integer: "INTEGER", real: "REAL", bytewiseText: "TEXT",
        keyedTable: "WITHOUT ROWID",
        lockCounters: "SELECT schema_version, last_id, last_position FROM counters")
    /// Counting its allocations takes SQLite a lock for each.
    private static let configuration = frontdesk_stop_memory_statistics()
    private static let busyTimeout: Int32 = 5000
    /// How long a checkpoint may hold up writes, in milliseconds.
    private static let patienceWithReaders: Int32 = 250
    /// In pages of the write-ahead log. A page that many commits have changed is copied into the file only once.
    private static let checkpointInterval: Int32 = 4000
    /// How much further the log may grow before a checkpoint waits for readers.
    private static let patienceWithGrowth: Int32 = 6000

    var dialect: Dialect { Self.sqlite }

    var readLimit: ReadLimit?
    /// Set on the writer of a file.
    var monitor: StoreFileMonitor?

    private var handle: OpaquePointer?
    private var statements: [SQL: Statement] = [:]
    private var scrubber: PageScrubber?
    /// What the next commit must be, since it may be the first of a new log.
    var dueStamp: LogStamp?
    private var logSize: Int32 = 0
    private var logSizeToInsistAt = patienceWithGrowth

    init(path: String, isWritable: Bool) throws {
        _ = Self.configuration
        let mode = isWritable ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY
        try check(sqlite3_open_v2(path, &handle, mode | SQLITE_OPEN_NOMUTEX, nil))
        sqlite3_busy_timeout(handle, Self.busyTimeout)
        try sort(onDisk: false)
        sqlite3_progress_handler(
            handle, 2000, { SQLiteConnection.at($0)?.readLimit?.isReached() == true ? 1 : 0 },
            Unmanaged.passUnretained(self).toOpaque())
        guard isWritable else { return }
        // Replaces SQLite's own checkpoints with `checkpoint`.
        sqlite3_wal_hook(
            handle,
            { context, _, _, size in
                SQLiteConnection.at(context)?.logSize = size
                return SQLITE_OK
            }, Unmanaged.passUnretained(self).toOpaque())
    }

    deinit { close() }

    /// Every statement that has been run, so that a test can read their plans.
    var preparedSQL: [SQL] { Array(statements.keys) }

    /// Whether the last error was a read-only connection meeting a crash that only a writer can clean up.
    var needsRecovery: Bool { sqlite3_extended_errcode(handle) == SQLITE_READONLY_ROLLBACK }

    func begin(_ kind: TransactionKind) throws {
        switch kind {
        case .write, .migration:
            try checkpoint()
            try stampLog()
            try run("BEGIN IMMEDIATE")
        case .snapshot: try run("BEGIN")
        case .statement: break
        }
    }

    func commit(notifying notification: CommitNotification) throws {
        try requireFilesInPlace()
        try run("COMMIT")
    }

    func rollBack() {
        if handle != nil, sqlite3_get_autocommit(handle) == 0 { try? run("ROLLBACK") }
    }

    func run(_ sql: SQL, _ arguments: [DatabaseValue], visit: (inout Row) throws -> Bool) throws {
        let statement = try statements[sql] ?? prepare(sql)
        defer { sqlite3_reset(statement.handle) }
        for (index, argument) in arguments.enumerated() {
            try check(statement.bind(argument, at: Int32(index + 1)))
        }
        while case let code = sqlite3_step(statement.handle), code != SQLITE_DONE {
            guard code == SQLITE_ROW else { return try check(code) }
            var row = Row(.sqlite(SQLiteRow(handle: statement.handle)), names: statement.columnNames)
            guard try visit(&row) else { return }
        }
    }

    func send(_ sql: SQL, _ arguments: [DatabaseValue]) throws { try run(sql, arguments) }

    func run(script: String) throws { try check(sqlite3_exec(openHandle(), script, nil, nil, nil)) }

    /// From now on, what is deleted is overwritten. A file that an outside tool has reshaped gets only SQLite's part.
    func startOverwriting() throws {
        try run(script: "PRAGMA secure_delete = ON")
        let limit = PageScrubber.maximumPageCount
        guard try setting("auto_vacuum") == 0, try setting("page_count") ?? 0 <= limit else { return }
        try run(script: "PRAGMA max_page_count = \(limit)")
        scrubber = PageScrubber(of: handle)
    }

    /// Until the log is emptied, it and the file hold earlier copies of the pages that were overwritten.
    func eraseOldPages() {
        guard monitor != nil else { return }
        sqlite3_busy_timeout(handle, Self.patienceWithReaders)
        if sqlite3_wal_checkpoint_v2(handle, nil, SQLITE_CHECKPOINT_TRUNCATE, nil, nil) == SQLITE_OK {
            logSize = 0
        }
        sqlite3_busy_timeout(handle, Self.busyTimeout)
        // The cached pages have not been scrubbed, and would carry their gaps into the new log.
        sqlite3_db_release_memory(handle)
        dueStamp = .advanced
        monitor?.didCheckpoint()
    }

    /// Building an index sorts a whole table, which must not have to fit into memory.
    func sort(onDisk: Bool) throws { try run(script: "PRAGMA temp_store = \(onDisk ? "FILE" : "MEMORY")") }

    func schemaVersion() throws -> Int { try setting("user_version").required() }

    func setting(_ name: String) throws -> Int? {
        try Transaction(self).first("PRAGMA \(name)") { try $0.int(name) }
    }

    func setSchemaVersion(_ version: Int) throws { try run(script: "PRAGMA user_version = \(version)") }

    func close() {
        try? requireFilesInPlace()
        monitor = nil
        for statement in statements.values { sqlite3_finalize(statement.handle) }
        statements = [:]
        sqlite3_close_v2(handle.take())
    }

    /// Copies the log into the file, after the replies of the commit that filled it have gone out.
    ///
    /// The log starts over only at a moment with no reader on it, which overlapping readers never leave.
    /// So once it is long this waits for them, briefly; one that stays, like a backup, is left alone for a while.
    private func checkpoint() throws {
        guard logSize >= Self.checkpointInterval, handle != nil else { return }
        try requireFilesInPlace()
        let insists = logSize >= logSizeToInsistAt
        sqlite3_busy_timeout(handle, Self.patienceWithReaders)
        let code = sqlite3_wal_checkpoint_v2(
            handle, nil, insists ? SQLITE_CHECKPOINT_RESTART : SQLITE_CHECKPOINT_PASSIVE, nil, nil)
        sqlite3_busy_timeout(handle, Self.busyTimeout)
        if insists || logSize < Self.patienceWithGrowth {
            logSizeToInsistAt = (insists && code != SQLITE_OK ? logSize : 0) &+ Self.patienceWithGrowth
        }
        logSize = 0
        dueStamp = dueStamp ?? .repeated
        monitor?.didCheckpoint()
    }

    private func stampLog() throws {
        guard let dueStamp else { return }
        try requireFilesInPlace()
        try dueStamp.write(on: self)
        self.dueStamp = nil
    }

    /// After a loss, what the log holds goes into the store that it belongs to, and into no other. That also
    /// empties the log, which SQLite would replay into whatever has taken the store's place.
    private func requireFilesInPlace() throws {
        guard let loss = monitor?.loss(logPageCount: Int(logSize)) else { return }
        rollBack()
        if loss.allowsCheckpoint {
            sqlite3_wal_checkpoint_v2(handle, nil, SQLITE_CHECKPOINT_TRUNCATE, nil, nil)
            monitor?.didCheckpoint()
        } else {
            frontdesk_skip_checkpoint_on_close(handle)
        }
        throw loss.error
    }

    private static func at(_ context: UnsafeMutableRawPointer?) -> SQLiteConnection? {
        context.map { Unmanaged<SQLiteConnection>.fromOpaque($0).takeUnretainedValue() }
    }

    private func openHandle() throws -> OpaquePointer {
        guard let handle else { throw StoreError.closed }
        return handle
    }

    private func prepare(_ sql: SQL) throws -> Statement {
        var prepared: OpaquePointer?
        try check(sqlite3_prepare_v2(openHandle(), sql.text, -1, &prepared, nil))
        let statement = Statement(handle: prepared)
        statements[sql] = statement
        return statement
    }

    private func check(_ code: Int32) throws {
        guard code != SQLITE_OK else { return }
        let kind: StoreError.Kind =
            switch code {
            case SQLITE_FULL: .full
            case SQLITE_INTERRUPT: .tooSlow
            case SQLITE_IOERR where [ENOSPC, EDQUOT, EFBIG].contains(errno): .full
            case SQLITE_CORRUPT, SQLITE_NOTADB: .damaged
            case SQLITE_ERROR, SQLITE_CONSTRAINT: .badStatement
            default: .unavailable
            }
        throw StoreError(kind, String(cString: sqlite3_errmsg(handle)))
    }
}

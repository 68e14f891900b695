import Domain
import FrontdeskTelemetry
import FrontdeskWaiting
import Synchronization

/// The store, in memory, in a file or in PostgreSQL: one connection that writes, and some that read.
package final class SQLStore: Store {
    package enum Location: Equatable, Sendable {
        case memory
        case file(path: String)
        case postgres(url: String)
    }

    package enum Purpose: Sendable {
        /// - Parameter threadCount: How many threads will look up rows at once.
        /// - Parameter queryTimeout: After which nobody wants a list any more.
        case serving(threadCount: Int, queryTimeout: Duration)
        case importing
        /// Creates and changes nothing, and does not mind that the store is being served.
        case exporting
    }

    package let signals: StoreSignals
    private let writer: Writer?
    /// A lane that has no readers takes turns with the writer.
    private let lanes: [ReadLane: ReaderPool]
    private let inlineReaders: InlineReaders?
    private let hasFailedWrite: Atomic<Bool> = Atomic(false)
    private let log: Log
    private let lock: StoreFile.Lock?

    /// - Parameter lock: Released once the connections are closed.
    init(
        writing: (any DatabaseConnection)?, reading lanes: [ReadLane: ReaderPool] = [:],
        inlineReaders: InlineReaders? = nil,
        signals: StoreSignals = StoreSignals(), log: Log, lock: StoreFile.Lock? = nil
    ) {
        self.signals = signals
        self.writer = writing.map { Writer($0, inlineReaders: inlineReaders, signals: signals) }
        self.lanes = lanes
        self.inlineReaders = inlineReaders
        self.log = log
        self.lock = lock
    }

    /// For a command that only reads, and does one thing at a time.
    convenience init(reading connection: any DatabaseConnection, log: Log) {
        let readers = ReaderPool([connection])
        self.init(
            writing: nil, reading: Dictionary(uniqueKeysWithValues: ReadLane.allCases.map { ($0, readers) }),
            log: log)
    }

    /// Blocks until the store is open and migrated.
    package static func open(_ location: Location, for purpose: Purpose, log: Log) throws(StoreError)
        -> SQLStore
    {
        switch location {
        case .memory:
            return try explaining("the memory store") {
                let connection = try SQLiteConnection(path: ":memory:", isWritable: true)
                try Schema.migrate(connection)
                return SQLStore(writing: connection, log: log)
            }
        case .file(let path):
            return try explaining("the store \(path)") {
                try StoreFile(path: path).open(for: purpose, log: log)
            }
        case .postgres(let url):
            return try explaining("the PostgreSQL store") {
                try openPostgres(url: url, for: purpose, log: log)
            }
        }
    }

    package func lookUpInline(_ body: (Transaction) throws -> Void) throws {
        do { try inlineReaders?.read(body) } catch { throw logged(error) }
    }

    package func read<Value: Sendable>(
        in lane: ReadLane, until limit: ReadLimit,
        _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        let result: Result<Value, any Error> = await withCheckedContinuation { continuation in
            let work: ReaderPool.Work = { connection in
                continuation.resume(
                    returning: Result {
                        try connection.reading(lane == .lookups ? .statement : .snapshot, until: limit, body)
                    })
            }
            if let readers = lanes[lane] { readers.submit(work) } else { writer?.lend(to: work) }
        }
        return try result.mapError(logged).get()
    }

    package func write<Value: Sendable>(
        _ priority: WritePriority, _ body: @escaping @Sendable (WriteTransaction) throws -> Value
    ) async throws -> Value {
        guard let writer else {
            throw StoreError(.unavailable, "the store is open for reading only")
        }
        do { return try await writer.write(priority, body) } catch {
            if (error as? StoreError)?.isFaultOfStore == true {
                hasFailedWrite.store(true, ordering: .relaxed)
            }
            throw logged(error)
        }
    }

    /// Takes the write lock and commits. That needs no disk, so after a failure it also writes a row.
    package func checkWritable(at now: Instant) async throws {
        let isInDoubt = hasFailedWrite.load(ordering: .relaxed)
        try await write { if isInDoubt { try $0.log(nil, at: now) } }
        if isInDoubt { hasFailedWrite.store(false, ordering: .relaxed) }
    }

    /// Waits for the work that is queued. Later calls fail.
    /// - Parameter removingNewFile: Whether to take back a file that opening this store has created.
    package func close(removingNewFile: Bool = false) async {
        signals.close()
        inlineReaders?.close()
        for readers in lanes.values { await readers.close() }
        // The writer goes last, since the last connection to close folds SQLite's log into the file.
        await writer?.close()
        if removingNewFile { lock?.removeStoreIfNew() }
        lock?.release()
    }

    static func explaining<Value>(_ name: String, _ open: () throws -> Value) throws(StoreError) -> Value {
        do {
            return try open()
        } catch let error as StoreError {
            // The usual cure is for a server that goes on running, and this command is about to end.
            let cureForFullDisk =
                "Nothing was changed. Free some disk space, and run the command again. "
                + "A migration can need three times the store's size."
            throw StoreError(
                error.kind, "cannot use \(name): \(error.cause)",
                cure: error.kind == .full ? cureForFullDisk : error.cure)
        } catch {
            throw StoreError(.unavailable, "cannot use \(name): \(error)")
        }
    }

    private func logged(_ error: any Error) -> any Error {
        guard let error = error as? StoreError, error.isFaultOfStore else {
            return error
        }
        log.write(.error, "the store failed") {
            $0.add("cause", error.cause)
            $0.add("cure", error.cure)
        }
        return error
    }
}

extension StoreError {
    /// A bad statement is left to whoever logs unexpected errors, and too much work shows in the request log.
    fileprivate var isFaultOfStore: Bool {
        switch kind {
        case .full, .damaged, .unavailable, .conflict: true
        case .badStatement, .overloaded, .tooSlow, .closed: false
        }
    }
}

import Dispatch
import Domain
import FrontdeskWaiting
import Synchronization

/// Group commit: the writes that arrive during one commit share the next, and so share its sync.
final class Writer: Sendable {
    /// Runs a write, and returns how to report its success.
    private typealias Body = @Sendable (WriteTransaction) throws -> @Sendable () -> Void

    private struct PendingWrite {
        let body: Body
        let fail: @Sendable (any Error) -> Void
    }

    /// A write failed after it had changed something, so the transaction cannot be used.
    private struct PartialFailure: Error {
        let index: Int
        let cause: any Error
    }

    private struct State {
        var waiting: [PendingWrite] = []
        var background: ArraySlice<PendingWrite> = []
        var isScheduled = false
        var wasBackgroundOnly: Bool = false

        mutating func nextInBackground() -> PendingWrite? {
            defer { if background.isEmpty { background = [] } }
            return background.popFirst()
        }
    }

    private static let maximumWaiting = 4096
    private static let maximumBatch = 256
    /// A commit takes on background writes for this long, or for as long as its normal writes took.
    private static let backgroundShare: Duration = .milliseconds(2)
    private static let triesOnConflict = 5

    private let state = Mutex(State())
    private let queue = DispatchQueue(label: "frontdesk.writer")
    private let connection: any DatabaseConnection
    private let inlineReaders: InlineReaders?
    private let signals: StoreSignals

    init(_ connection: any DatabaseConnection, inlineReaders: InlineReaders?, signals: StoreSignals) {
        self.connection = connection
        self.inlineReaders = inlineReaders
        self.signals = signals
    }

    func write<Value: Sendable>(
        _ priority: WritePriority, _ body: @escaping @Sendable (WriteTransaction) throws -> Value
    )
        async throws
        -> Value
    {
        try await withCheckedThrowingContinuation { continuation in
            submit(
                priority,
                PendingWrite { transaction in
                    let value = try body(transaction)
                    return { continuation.resume(returning: value) }
                } fail: {
                    continuation.resume(throwing: $0)
                })
        }
    }

    /// Runs `work` between commits.
    func lend(to work: @escaping ReaderPool.Work) { queue.async { work(self.connection) } }

    func close() async {
        await withCheckedContinuation { continuation in
            lend { connection in
                connection.close()
                continuation.resume()
            }
        }
    }

    private func submit(_ priority: WritePriority, _ write: PendingWrite) {
        let (isAccepted, wasScheduled) = state.withLock { state in
            guard priority == .background || state.waiting.count < Self.maximumWaiting else {
                return (false, true)
            }
            defer { state.isScheduled = true }
            switch priority {
            case .normal: state.waiting.append(write)
            case .background: state.background.append(write)
            }
            return (true, state.isScheduled)
        }
        if !isAccepted { write.fail(StoreError(.overloaded, "too many writes are waiting")) }
        if !wasScheduled { queue.async { self.commitNextBatch() } }
    }

    private func commitNextBatch() {
        let (batch, takesBackground) = state.withLock { state in
            var batch = Array(state.waiting.prefix(Self.maximumBatch))
            state.waiting.removeFirst(batch.count)
            // Writes that have just waited for background work get a commit of their own.
            let takesBackground = batch.isEmpty || !state.wasBackgroundOnly
            state.wasBackgroundOnly = batch.isEmpty
            if batch.isEmpty, let write = state.nextInBackground() { batch = [write] }
            return (batch, takesBackground)
        }
        for reply in replies(to: batch, addingBackground: takesBackground, triesLeft: Self.triesOnConflict) {
            reply()
        }
        let hasMore = state.withLock { state in
            state.isScheduled = !state.waiting.isEmpty || !state.background.isEmpty
            return state.isScheduled
        }
        if hasMore { queue.async { self.commitNextBatch() } }
    }

    /// When the commit fails, so does every write in it: even a refusal may rest on what was undone.
    ///
    /// A use case refuses before it changes anything. For the rare write that fails halfway, running its
    /// neighbours again without it costs less than giving every write a savepoint.
    private func replies(to batch: [PendingWrite], addingBackground: Bool = false, triesLeft: Int) -> [() ->
        Void]
    {
        var batch = batch
        do {
            return try commit(&batch, addingBackground: addingBackground)
        } catch let failure as PartialFailure {
            connection.rollBack()
            var others = batch
            let culprit = others.remove(at: failure.index)
            return (others.isEmpty ? [] : replies(to: others, triesLeft: triesLeft)) + [
                { culprit.fail(failure.cause) }
            ]
        } catch {
            connection.rollBack()
            if (error as? StoreError)?.kind == .conflict, triesLeft > 1 {
                return replies(to: batch, triesLeft: triesLeft - 1)
            }
            // Statements are sent in bulk, so only running each write alone shows whose this was.
            if (error as? StoreError)?.kind == .badStatement, batch.count > 1 {
                return batch.flatMap { replies(to: [$0], triesLeft: triesLeft) }
            }
            return batch.map { write in { write.fail(error) } }
        }
    }

    private func commit(_ batch: inout [PendingWrite], addingBackground: Bool) throws -> [() -> Void] {
        let transaction = WriteTransaction(connection)
        inlineReaders?.writeWillStart()
        defer { inlineReaders?.writeDidEnd() }
        try connection.begin(.write)
        try transaction.lockCounters()
        let lastID = transaction.lastID
        let lastPosition = transaction.lastPosition
        let start = ContinuousClock.now
        var replies = try batch.enumerated().map { try run($1, at: $0, in: transaction) }
        let deadline =
            state.withLock { $0.wasBackgroundOnly }
            ? start + Self.backgroundShare : .now + max(.now - start, Self.backgroundShare)
        while addingBackground, .now < deadline, let write = state.withLock({ $0.nextInBackground() }) {
            batch.append(write)
            replies.append(try run(write, at: batch.count - 1, in: transaction))
        }
        if (transaction.lastID, transaction.lastPosition) != (lastID, lastPosition) {
            try transaction.saveCounters()
        }
        try transaction.commit()
        if transaction.erasesOldPages { connection.eraseOldPages() }
        return replies + [{ [signals] in transaction.notification.fire(signals) }]
    }

    private func run(_ write: PendingWrite, at index: Int, in transaction: WriteTransaction) throws -> () ->
        Void
    {
        let modificationCount = transaction.modificationCount
        do {
            return try write.body(transaction)
        } catch let error as StoreError where error.kind != .overloaded && error != .unreadableValue {
            throw error
        } catch {
            guard transaction.modificationCount == modificationCount else {
                throw PartialFailure(index: index, cause: error)
            }
            return { write.fail(error) }
        }
    }
}

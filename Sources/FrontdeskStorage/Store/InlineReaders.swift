import Domain
import Synchronization

/// Connections to the file that look up one row on the caller's thread, since a hop to another thread
/// would cost more than the lookup.
///
/// Starting and ending a read transaction takes file locks, so each connection keeps its transaction open
/// until the next write. Only this process writes the file, so that snapshot is current until then.
final class InlineReaders: Sendable {
    /// `@unchecked Sendable` because one thread at a time holds it, from `idle` and back.
    private struct Reader: @unchecked Sendable {
        let connection: any DatabaseConnection
        /// Its open transaction, and the `epoch` in which that began.
        var snapshot: (transaction: Transaction, epoch: Int)?

        mutating func endSnapshot() {
            if snapshot.take() != nil { connection.rollBack() }
        }
    }

    private struct State {
        var idle: [Reader]
        /// Rises before and after each write transaction, so it is odd during one.
        var epoch = 0
    }

    private let state: Mutex<State>

    init(_ connections: [any DatabaseConnection]) {
        state = Mutex(State(idle: connections.map { Reader(connection: $0) }))
    }

    /// Does nothing if every connection is in use.
    func read(_ body: (Transaction) throws -> Void) throws {
        let (idle, epoch) = state.withLock { ($0.idle.popLast(), $0.epoch) }
        guard var reader = idle else { return }
        defer {
            state.withLock { state in
                if reader.snapshot?.epoch != state.epoch { reader.endSnapshot() }
                state.idle.append(reader)
            }
        }
        if reader.snapshot == nil, epoch.isMultiple(of: 2) {
            try reader.connection.begin(.snapshot)
            reader.snapshot = (Transaction(reader.connection, firstOpenEvent: FirstOpenEventCache()), epoch)
        }
        try body(reader.snapshot?.transaction ?? Transaction(reader.connection))
    }

    /// Ending the snapshots now also keeps them from holding up a checkpoint.
    func writeWillStart() {
        state.withLock { state in
            state.epoch += 1
            for index in state.idle.indices { state.idle[index].endSnapshot() }
        }
    }

    func writeDidEnd() { state.withLock { $0.epoch += 1 } }

    func close() {
        state.withLock { for reader in $0.idle { reader.connection.close() } }
    }
}

import Dispatch
import FrontdeskWaiting
import Synchronization

/// A fixed set of connections that read, each on a queue of its own. Work is served in order of arrival.
final class ReaderPool: Sendable {
    typealias Work = @Sendable (any DatabaseConnection) -> Void

    private struct Reader {
        let connection: any DatabaseConnection
        let run: @Sendable (@escaping @Sendable () -> Void) -> Void
    }

    private struct State {
        var idle: [Reader]
        var waiting: ArraySlice<Work> = []
    }

    private let readers: [Reader]
    private let state: Mutex<State>

    init(_ connections: [any DatabaseConnection], isLowPriority: Bool = false) {
        readers = connections.map { connection in
            guard !isLowPriority else { return Reader(connection: connection, run: LowPriorityThread().run) }
            let queue = DispatchQueue(label: "frontdesk.reader")
            return Reader(connection: connection) { queue.async(execute: $0) }
        }
        state = Mutex(State(idle: readers))
    }

    func submit(_ work: @escaping Work) {
        let reader = state.withLock { state in
            if state.idle.isEmpty { state.waiting.append(work) }
            return state.idle.popLast()
        }
        guard let reader else { return }
        reader.run {
            work(reader.connection)
            while let work = self.nextWork(for: reader) { work(reader.connection) }
        }
    }

    func close() async {
        for reader in readers {
            await withCheckedContinuation { continuation in
                reader.run {
                    reader.connection.close()
                    continuation.resume()
                }
            }
        }
    }

    private func nextWork(for reader: Reader) -> Work? {
        state.withLock { state in
            let work = state.waiting.popFirst()
            if work == nil { state.idle.append(reader) }
            if state.waiting.isEmpty { state.waiting = [] }
            return work
        }
    }
}

import Synchronization

/// A signal for each key, which exists only while somebody watches that key.
package final class KeyedSignal<Key: Hashable & Sendable>: Sendable {
    private struct State {
        var watched: [Key: (signal: Signal, watcherCount: Int)] = [:]
        var isClosed: Bool = false
    }

    private let state: Mutex<State> = Mutex(State())

    package init() {}

    package func watching<Value>(_ key: Key, _ body: (Signal) async -> Value) async -> Value {
        let (signal, isClosed) = state.withLock { state in
            let (signal, count) = state.watched[key] ?? (Signal(), 0)
            state.watched[key] = (signal, count + 1)
            return (signal, state.isClosed)
        }
        defer {
            state.withLock { state in
                state.watched[key] = state.watched[key].flatMap { $1 > 1 ? ($0, $1 - 1) : nil }
            }
        }
        if isClosed { signal.close() }
        return await body(signal)
    }

    package func fire(_ key: Key) { state.withLock { $0.watched[key] }?.signal.fire() }

    package func fireAll() {
        for (signal, _) in state.withLock({ $0.watched.values }) { signal.fire() }
    }

    package func close() {
        let watched = state.withLock { state in
            state.isClosed = true
            return state.watched.values
        }
        for (signal, _) in watched { signal.close() }
    }
}

import Synchronization

/// Lets a fixed number of tasks do something at once. The others wait in order of arrival.
package final class AsyncSemaphore: Sendable {
    private struct State {
        var room: Int
        var waiting: ArraySlice<CheckedContinuation<Void, Never>> = []
    }

    private let state: Mutex<State>

    package init(permits: Int) { state = Mutex(State(room: permits)) }

    package func withPermit<Value>(_ body: () async throws -> Value) async rethrows -> Value {
        if !state.withLock({ Self.takeRoom(&$0) }) {
            await withCheckedContinuation { continuation in
                let hasRoom = state.withLock { state in
                    if state.room == 0 { state.waiting.append(continuation) }
                    return Self.takeRoom(&state)
                }
                if hasRoom { continuation.resume() }
            }
        }
        defer {
            state.withLock { state in
                if state.waiting.isEmpty { state.room += 1 }
                return state.waiting.popFirst()
            }?.resume()
        }
        return try await body()
    }

    private static func takeRoom(_ state: inout State) -> Bool {
        guard state.room > 0 else { return false }
        state.room -= 1
        return true
    }
}

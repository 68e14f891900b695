import Synchronization

/// Wakes tasks when something may have changed.
///
/// Take a `mark`, look at the state, then `wait(since:)`: a change in between is not missed.
package final class Signal: Sendable {
    private struct State {
        var mark = 0
        var isClosed = false
        var waiters: [Int: CheckedContinuation<Void, Never>] = [:]
    }

    private let state = Mutex(State())
    private let tickets = Atomic(0)

    package init() {}

    package var mark: Int { state.withLock { $0.mark } }

    /// Whether waiting is over for good, because the service is stopping.
    package var isClosed: Bool { state.withLock { $0.isClosed } }

    package func fire() {
        let waiters = state.withLock { state in
            defer { state.waiters = [:] }
            state.mark += 1
            return state.waiters
        }
        for waiter in waiters.values { waiter.resume() }
    }

    package func close() {
        state.withLock { $0.isClosed = true }
        fire()
    }

    /// Returns once the signal has fired since `mark` or is closed, or the task is cancelled.
    package func wait(since mark: Int) async {
        let ticket = tickets.add(1, ordering: .relaxed).newValue
        await withTaskCancellationHandler {
            await withCheckedContinuation { continuation in
                let isWaiting = state.withLock { state in
                    guard state.mark == mark, !state.isClosed, !Task.isCancelled else { return false }
                    state.waiters[ticket] = continuation
                    return true
                }
                if !isWaiting { continuation.resume() }
            }
        } onCancel: {
            state.withLock { $0.waiters.removeValue(forKey: ticket) }?.resume()
        }
    }

    /// Like `wait(since:)`, but no longer than until `deadline` in real time.
    package func wait(since mark: Int, until deadline: ContinuousClock.Instant) async {
        await race {
            await self.wait(since: mark)
        } against: {
            try? await Task.sleep(until: deadline)
        }
    }

    /// Like `wait(since:)`, but no longer than until `clock` shows `instant`.
    package func wait(since mark: Int, until instant: Instant, on clock: any WallClock) async {
        await race {
            await self.wait(since: mark)
        } against: {
            await clock.sleep(until: instant)
        }
    }

    /// Returns once `condition` holds or the signal is closed, or the task is cancelled.
    package func wait(for condition: () -> Bool) async {
        while case let mark = mark, !condition(), !isClosed, !Task.isCancelled { await wait(since: mark) }
    }

    /// Like `wait(for:)`, but no longer than until `deadline` in real time.
    package func wait(until deadline: ContinuousClock.Instant, for condition: @escaping @Sendable () -> Bool)
        async
    {
        await race {
            await self.wait(for: condition)
        } against: {
            try? await Task.sleep(until: deadline)
        }
    }

    package func waitUntilClosed() async { await wait { false } }
}

/// Runs both until one returns, then cancels the other and waits for it.
package func race(
    _ first: @escaping @Sendable () async -> Void, against second: @escaping @Sendable () async -> Void
) async {
    await withTaskGroup { group in
        group.addTask { await first() }
        group.addTask { await second() }
        await group.next()
        group.cancelAll()
    }
}

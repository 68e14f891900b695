import Dispatch
import Synchronization

/// Wakes tasks when something may have changed.
///
/// Take a `mark`, look at the state, then `wait(since:)`: a change in between is not missed.
package final class Signal: Sendable {
    private struct State {
        var mark: Int = 0
        var isClosed: Bool = false
        var waiters: [Int: CheckedContinuation<Void, Never>] = [:]
    }

    private static let timerQueue: DispatchQueue = DispatchQueue(label: "frontdesk.timers")

    private let state: Mutex<State> = Mutex(State())
    private let tickets: Atomic<Int> = Atomic(0)

    package init() {}

    package var mark: Int { state.withLock { $0.mark } }

    /// Whether waiting is over for good.
    package var isClosed: Bool { state.withLock { $0.isClosed } }

    package func fire() {
        let waiters = state.withLock { state in
            state.mark += 1
            return exchange(&state.waiters, with: [:])
        }
        for waiter in waiters.values { waiter.resume() }
    }

    package func close() {
        state.withLock { $0.isClosed = true }
        fire()
    }

    /// Returns once the signal has fired since `mark` or is closed, `deadline` has come, or the task is cancelled.
    package func wait(since mark: Int, until deadline: ContinuousClock.Instant? = nil) async {
        let ticket = tickets.add(1, ordering: .relaxed).newValue
        let timer = deadline.map { self.timer(ending: ticket, at: $0) }
        defer { timer?.cancel() }
        await withTaskCancellationHandler {
            await withCheckedContinuation { continuation in
                let isWaiting = state.withLock { state in
                    guard state.mark == mark, !state.isClosed, !Task.isCancelled else { return false }
                    state.waiters[ticket] = continuation
                    return true
                }
                timer?.activate()
                if !isWaiting { continuation.resume() }
            }
        } onCancel: {
            endWait(ticket)
        }
    }

    /// Returns once `condition` holds or the signal is closed, `deadline` has come, or the task is cancelled.
    package func wait(until deadline: ContinuousClock.Instant? = nil, for condition: () -> Bool) async {
        while case let mark = mark, !condition(), !isClosed, !Task.isCancelled,
            deadline.map({ .now < $0 }) ?? true
        {
            await wait(since: mark, until: deadline)
        }
    }

    package func waitUntilClosed() async { await wait { false } }

    private func timer(ending ticket: Int, at deadline: ContinuousClock.Instant) -> any DispatchSourceTimer {
        let timer = DispatchSource.makeTimerSource(queue: Self.timerQueue)
        timer.schedule(deadline: .now() + (deadline - .now) / .seconds(1))
        timer.setEventHandler { self.endWait(ticket) }
        return timer
    }

    private func endWait(_ ticket: Int) {
        state.withLock { $0.waiters.removeValue(forKey: ticket) }?.resume()
    }
}

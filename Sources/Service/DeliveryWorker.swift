import Domain
import Synchronization
import Telemetry
import UseCases
import Waiting

/// Makes the attempts that are due, several at once, and sleeps until the store or the clock says more are.
final class DeliveryWorker: Sendable {
    private struct State {
        /// Attempts under way, with those being claimed.
        var busyCount = 0
        var isFinishing = false
        var attemptCounts: [Message.State: Int] = [:]
    }

    private static let pauseAfterStorageFailure: Duration = .milliseconds(500)

    private let state = Mutex(State())
    private let queue: DeliveryQueue
    private let sender: any MessageSender
    private let clock: any WallClock
    /// Also fired here, whenever `state` changes.
    private let signal: Signal
    private let limit: Int
    private let log: Log

    init(queue: DeliveryQueue, sender: any MessageSender, context: UseCaseContext, limit: Int, log: Log) {
        (self.queue, self.sender, self.limit, self.log) = (queue, sender, limit, log)
        (clock, signal) = (context.clock, context.store.changes)
    }

    func attemptCount(endingIn outcome: Message.State) -> Int {
        state.withLock { $0.attemptCounts[outcome] ?? 0 }
    }

    /// Until `finish`, or until it is cancelled.
    func run() async {
        await persistently { try await queue.recover() }
        await withDiscardingTaskGroup { attempts in
            while case let mark = signal.mark, !Task.isCancelled, state.withLock({ !$0.isFinishing }) {
                let hasRoom = state.withLock { $0.busyCount < limit }
                guard hasRoom, let due = await persistently({ try await queue.earliestDueTime() }) ?? nil
                else {
                    await signal.wait(since: mark)
                    continue
                }
                guard due <= clock.now else {
                    await signal.wait(since: mark, until: due, on: clock)
                    continue
                }
                for claim in await claimDueMessages() { attempts.addTask { await self.attempt(claim) } }
            }
        }
    }

    /// Starts no more attempts, and waits for those under way.
    func finish(by deadline: ContinuousClock.Instant) async {
        update { $0.isFinishing = true }
        await signal.wait(until: deadline) { self.state.withLock { $0.busyCount == 0 } }
    }

    /// Returns once no more can be started, and every attempt under way is one that the sender holds.
    func settle(exceptFor heldCount: () -> Int) async throws {
        while case let mark = signal.mark, !signal.isClosed {
            let isAnyDue = try await queue.earliestDueTime().map { $0 <= clock.now } ?? false
            let (held, busy) = (heldCount(), state.withLock { $0.busyCount })
            if busy == held, !isAnyDue || busy >= limit, signal.mark == mark { return }
            await signal.wait(since: mark)
        }
    }

    private func claimDueMessages() async -> [DeliveryQueue.Claim] {
        let room = state.withLock { $0.isFinishing ? 0 : limit - exchange(&$0.busyCount, with: limit) }
        let claims = await persistently { try await queue.claim(limit: room) } ?? []
        update { $0.busyCount -= room - claims.count }
        return claims
    }

    private func attempt(_ claim: DeliveryQueue.Claim) async {
        let start = ContinuousClock.now
        let outcome = await sender.send(claim.delivery)
        let duration = ContinuousClock.now - start
        let result = await persistently { try await queue.record(outcome, of: claim, after: duration) } ?? nil
        log.write(outcome.error == nil ? .debug : .warn, "attempt") { line in
            line.add("messageId", claim.delivery.messageID.description)
            line.add("state", result?.rawValue ?? "gone")
            if let error = outcome.error { line.add("error", error) }
        }
        update { state in
            state.busyCount -= 1
            if let result { state.attemptCounts[result, default: 0] += 1 }
        }
    }

    /// Tries until the store takes it. `nil` once cancelled.
    @discardableResult
    private func persistently<Value>(_ work: () async throws -> Value) async -> Value? {
        while !Task.isCancelled {
            do { return try await work() } catch let error as StoreError where error.kind != .badStatement {
                // The store has logged it.
            } catch {
                log.write(.error, "delivery failed unexpectedly") { $0.add("cause", "\(error)") }
            }
            await pause(until: .now + Self.pauseAfterStorageFailure)
        }
        return nil
    }

    private func update(_ change: (inout State) -> Void) {
        state.withLock { change(&$0) }
        signal.fire()
    }
}

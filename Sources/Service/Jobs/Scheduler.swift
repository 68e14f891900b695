import Domain
import Synchronization
import Telemetry
import UseCases
import Waiting

/// Does the jobs of one kind.
struct Worker: Sendable {
    let kind: Job.Kind
    /// How many at once. Each kind has its own limit, so that none can crowd out another.
    let limit: Int
    /// Ends by deleting the job or scheduling it anew, unless it is cancelled.
    let run: @Sendable (Job) async -> Void
}

/// Hands the jobs that are due to their workers, and sleeps until the store or the clock says that more are.
final class Scheduler: Sendable {
    private struct State {
        /// Jobs under way, with those being claimed.
        var busyCounts: [Job.Kind: Int] = [:]
        var isFinishing: Bool = false

        var busyCount: Int { busyCounts.values.reduce(0, +) }
    }

    private let state: Mutex<State> = Mutex(State())
    private let queue: JobQueue
    private let workers: [Worker]
    private let clock: any WallClock
    /// Also fired here, whenever `state` changes.
    private let signal: Signal
    private let log: Log

    init(queue: JobQueue, workers: [Worker], context: UseCaseContext, log: Log) {
        (self.queue, self.workers, self.log) = (queue, workers, log)
        (clock, signal) = (context.clock, context.store.signals.jobs)
    }

    /// Until `finish`, or until it is cancelled.
    func run() async {
        await retrying(log) { try await queue.recover() }
        await withDiscardingTaskGroup { jobs in
            while case let mark = signal.mark, !Task.isCancelled, state.withLock({ !$0.isFinishing }) {
                let waiting = await retrying(log) { try await waitingWorkers() } ?? []
                for (worker, dueAt) in waiting where dueAt <= clock.now {
                    for job in await claim(for: worker) {
                        jobs.addTask {
                            await worker.run(job)
                            self.update { $0.busyCounts[worker.kind, default: 0] -= 1 }
                        }
                    }
                }
                if let earliest = waiting.map(\.dueAt).min() {
                    await signal.wait(since: mark, until: earliest, on: clock)
                } else {
                    await signal.wait(since: mark)
                }
            }
        }
    }

    /// Starts no more jobs, and waits for those under way.
    func finish(by deadline: ContinuousClock.Instant) async {
        update { $0.isFinishing = true }
        await signal.wait(until: deadline) { state.withLock { $0.busyCount == 0 } }
    }

    /// Returns once no more can be started, and every job under way is one that the sandbox holds.
    func settle(exceptFor heldCount: () -> Int) async throws {
        while case let mark = signal.mark, !signal.isClosed {
            let isAnyDue = try await waitingWorkers().contains { $0.dueAt <= clock.now }
            if !isAnyDue, heldCount() == state.withLock({ $0.busyCount }), signal.mark == mark { return }
            await signal.wait(since: mark)
        }
    }

    /// Those that have room and a job, with the time of their next.
    private func waitingWorkers() async throws -> [(worker: Worker, dueAt: Instant)] {
        try await queue.rescheduleAfterClockJump()
        var waiting: [(worker: Worker, dueAt: Instant)] = []
        for worker in workers where state.withLock({ $0.busyCounts[worker.kind, default: 0] < worker.limit })
        {
            if let dueAt = try await queue.earliestDueTime(of: worker.kind) {
                waiting.append((worker, dueAt))
            }
        }
        return waiting
    }

    private func claim(for worker: Worker) async -> [Job] {
        let room = state.withLock { state in
            state.isFinishing
                ? 0 : worker.limit - exchange(&state.busyCounts[worker.kind, default: 0], with: worker.limit)
        }
        let jobs = await retrying(log) { try await queue.claim(worker.kind, limit: room) } ?? []
        update { $0.busyCounts[worker.kind, default: 0] -= room - jobs.count }
        return jobs
    }

    private func update(_ change: (inout State) -> Void) {
        state.withLock { change(&$0) }
        signal.fire()
    }
}

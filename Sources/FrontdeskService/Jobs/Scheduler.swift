import Domain
import FrontdeskStorage
import FrontdeskTelemetry
import FrontdeskUseCases
import FrontdeskWaiting
import Synchronization

/// Hands the jobs that are due to their workers, and sleeps until the store or the clock says that more are.
final class Scheduler: Sendable {
    private struct State {
        /// For each worker, the jobs under way, with those being claimed.
        var busyCounts: [Int]
        var isFinishing: Bool = false

        var busyCount: Int { busyCounts.reduce(0, +) }
    }

    /// A worker that has a job, and room for it.
    private struct Turn {
        let index: Int
        let dueAt: Instant
        let limit: Int
    }

    private let state: Mutex<State>
    private let queue: JobQueue
    private let clockJumps: ClockJumps
    private let workers: [Worker]
    private let clock: any WallClock
    /// Also fired here, whenever `state` changes.
    private let signal: Signal
    private let log: Log

    init(queue: JobQueue, workers: [Worker], context: UseCaseContext, log: Log) {
        state = Mutex(State(busyCounts: workers.map { _ in 0 }))
        self.queue = queue
        clockJumps = ClockJumps(context: context)
        self.workers = workers
        self.log = log
        clock = context.clock
        signal = context.store.signals.jobs
    }

    /// Until `finish`, or until it is cancelled.
    func run() async {
        await retrying(log) { try await queue.recover() }
        await withDiscardingTaskGroup { jobs in
            while case let mark = signal.mark, !Task.isCancelled, state.withLock({ !$0.isFinishing }) {
                let start = clock.now
                let waiting = await retrying(log) { try await nextTurns() } ?? []
                for turn in waiting where turn.dueAt <= clock.now {
                    for job in await claim(turn) {
                        jobs.addTask {
                            await self.run(job, with: self.workers[turn.index])
                            self.update { $0.busyCounts[turn.index] -= 1 }
                        }
                    }
                }
                if let earliest = waiting.map(\.dueAt).min() {
                    await signal.wait(since: mark, from: start, until: earliest, on: clock)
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
    func waitUntilIdle(exceptFor heldCount: () -> Int) async throws {
        while case let mark = signal.mark, !signal.isClosed {
            let isAnyDue = try await nextTurns().contains { $0.dueAt <= clock.now }
            if !isAnyDue, heldCount() == state.withLock({ $0.busyCount }), signal.mark == mark { return }
            await signal.wait(since: mark)
        }
    }

    /// While the store as a whole fails, the job waits for it. Any other failure may be the job's own.
    private func run(_ job: Job, with worker: Worker) async {
        await retrying(log) {
            do {
                try await worker.run(job)
            } catch let error as StoreError where error.kind != .badStatement && error != .unreadableValue {
                throw error
            } catch {
                let hasGivenUp = try await queue.postpone(job)
                log.write(
                    .error, hasGivenUp ? "a job keeps failing, and waits for the next start" : "a job failed"
                ) {
                    $0.add("kind", job.kind.rawValue)
                    $0.add("subjectId", job.subjectID.description)
                    $0.add("cause", "\(error)")
                }
            }
        }
    }

    private func nextTurns() async throws -> [Turn] {
        try await clockJumps.rescheduleJobs()
        var turns: [Turn] = []
        for (index, worker) in workers.enumerated() {
            let busyCount = state.withLock { $0.busyCounts[index] }
            guard busyCount < worker.limit, let next = try await queue.next(worker.kind, in: worker.lane)
            else { continue }
            let limit = min(worker.limit, next.window ?? .max)
            if busyCount < limit { turns.append(Turn(index: index, dueAt: next.dueAt, limit: limit)) }
        }
        return turns
    }

    private func claim(_ turn: Turn) async -> [Job] {
        let worker = workers[turn.index]
        let room = state.withLock { state in
            state.isFinishing ? 0 : turn.limit - exchange(&state.busyCounts[turn.index], with: turn.limit)
        }
        let jobs =
            await retrying(log) { try await queue.claim(worker.kind, in: worker.lane, limit: room) } ?? []
        update { $0.busyCounts[turn.index] -= room - jobs.count }
        return jobs
    }

    private func update(_ change: (inout State) -> Void) {
        state.withLock { change(&$0) }
        signal.fire()
    }
}

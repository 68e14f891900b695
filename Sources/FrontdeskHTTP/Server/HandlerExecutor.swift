import Dispatch
import Synchronization

/// Brings a loop's request handlers back to the loop's queue after each suspension.
///
/// `@unchecked Sendable` because `didRunJobs` is touched only on `queue`.
final class HandlerExecutor: TaskExecutor, @unchecked Sendable {
    private let queue: DispatchQueue
    /// Jobs that arrive together, like the writes of one commit, share one wake-up.
    private let arrivals: Mutex<[UnownedJob]> = Mutex([])
    var didRunJobs: () -> Void = {}

    init(queue: DispatchQueue) { self.queue = queue }

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        let isFirst = arrivals.withLock { jobs in
            jobs.append(job)
            return jobs.count == 1
        }
        guard isFirst else { return }
        queue.async { [self] in
            for job in arrivals.withLock({ exchange(&$0, with: []) }) {
                job.runSynchronously(on: asUnownedTaskExecutor())
            }
            didRunJobs()
        }
    }
}

import CFrontdeskSystem
import Dispatch
import Synchronization

/// Runs a loop's request handlers on the loop's queue, and brings them back there after each suspension.
///
/// Making a task, or getting one scheduled, costs about as much as the rest of a small request. So a task
/// that has answered one request waits for the next, and is resumed within the call that hands that over.
///
/// `@unchecked Sendable` because its variables are touched only on `queue`.
final class HandlerExecutor: TaskExecutor, @unchecked Sendable {
    private static let maximumIdle = 256

    private let queue: DispatchQueue
    /// Jobs from other threads. Those that arrive together, like the writes of one commit, share one wake-up.
    private let arrivals = Mutex<[UnownedJob]>([])
    /// The thread that is on `queue` and resuming an idle task, or zero.
    private let resumingThread = Atomic<UInt>(0)
    private var idle: [UnsafeContinuation<ClientConnection?, Never>] = []
    private var isStopped = false
    var didRunJobs: () -> Void = {}

    init(queue: DispatchQueue) { self.queue = queue }

    /// Has `connection` answer its request. If that needs no waiting, it is done when this returns.
    func serve(_ connection: ClientConnection) {
        guard let task = idle.popLast() else {
            Task.immediate(executorPreference: self) { await self.keepServing(connection) }
            return
        }
        resumingThread.store(frontdesk_thread_id(), ordering: .relaxed)
        task.resume(returning: connection)
        resumingThread.store(0, ordering: .relaxed)
    }

    func stop() {
        isStopped = true
        for task in exchange(&idle, with: []) { task.resume(returning: nil) }
    }

    func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        if resumingThread.load(ordering: .relaxed) == frontdesk_thread_id() {
            resumingThread.store(0, ordering: .relaxed)
            return job.runSynchronously(on: asUnownedTaskExecutor())
        }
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

    private func keepServing(_ first: ClientConnection) async {
        var next: ClientConnection? = first
        while let connection = next.take() {
            await connection.answerRequest()
            guard !isStopped, idle.count < Self.maximumIdle else { return }
            next = await withUnsafeContinuation { idle.append($0) }
        }
    }
}

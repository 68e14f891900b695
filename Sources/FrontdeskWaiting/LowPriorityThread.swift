import Dispatch
import Synchronization

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Runs work in order on a thread of its own, which ends when this is let go. While all cores are busy,
/// it gets about a tenth of the time that another thread does.
///
/// Dispatch shares its threads, and on Linux has no priorities, so a queue cannot give way to another.
package final class LowPriorityThread: TaskExecutor {
    private final class Inbox: Sendable {
        let work: Mutex<ArraySlice<@Sendable () -> Void>> = Mutex([])
        /// Signalled for each piece of work, and once more for the end.
        let arrivals: DispatchSemaphore = DispatchSemaphore(value: 0)

        func next() -> (@Sendable () -> Void)? {
            arrivals.wait()
            return work.withLock { work in
                defer { if work.isEmpty { work = [] } }
                return work.popFirst()
            }
        }
    }

    private let inbox: Inbox = Inbox()

    package init() {
        #if os(Linux)
            var thread = pthread_t()
        #else
            var thread: pthread_t?
        #endif
        pthread_create(
            &thread, nil,
            { context in
                pthread_detach(pthread_self())
                #if os(Linux)
                    nice(10)
                #endif
                let inbox = (context as UnsafeMutableRawPointer?).map {
                    Unmanaged<Inbox>.fromOpaque($0).takeRetainedValue()
                }
                while let work = inbox?.next() { work() }
                return nil
            }, Unmanaged.passRetained(inbox).toOpaque())
    }

    deinit { inbox.arrivals.signal() }

    package func run(_ work: @escaping @Sendable () -> Void) {
        inbox.work.withLock { $0.append(work) }
        inbox.arrivals.signal()
    }

    package func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        run { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
    }
}

import Dispatch
import Synchronization

/// Carries log lines to their destination in batches, on a queue of its own.
///
/// When the destination does not keep up, lines are dropped and counted: a blocked reader of the log
/// must not block the service.
package final class LogOutput: Sendable {
    private struct State {
        var pending: [UInt8] = []
        var droppedLineCount = 0
    }

    private static let capacity = 2 << 20
    private static let delay: DispatchTimeInterval = .milliseconds(10)

    private let state = Mutex(State())
    private let queue = DispatchQueue(label: "frontdesk.log")
    private let write: @Sendable ([UInt8]) -> Void

    /// - Parameter write: Takes whole lines, and may block.
    package init(write: @escaping @Sendable ([UInt8]) -> Void) { self.write = write }

    package var droppedLineCount: Int { state.withLock { $0.droppedLineCount } }

    /// Waits for what has been logged to be written, but not for a reader that has stopped.
    package func flush() {
        let work = DispatchWorkItem(block: drain)
        queue.async(execute: work)
        _ = work.wait(timeout: .now() + .milliseconds(500))
    }

    func append(_ line: [UInt8]) {
        let startsBatch = state.withLock { state in
            guard state.pending.count + line.count <= Self.capacity else {
                state.droppedLineCount += 1
                return false
            }
            defer { state.pending += line }
            return state.pending.isEmpty
        }
        if startsBatch { queue.asyncAfter(deadline: .now() + Self.delay) { self.drain() } }
    }

    private func drain() {
        let batch = state.withLock { exchange(&$0.pending, with: []) }
        if !batch.isEmpty { write(batch) }
    }
}

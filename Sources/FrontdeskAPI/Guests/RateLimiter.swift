import Domain
import FrontdeskHTTP
import Synchronization

/// Counts each client's writes in this process, in windows that open with a client's first.
package final class RateLimiter: Sendable {
    package struct Rate: Equatable, Sendable {
        let count: Int
        let period: Duration

        package init(count: Int, per period: Duration) {
            self.count = count
            self.period = period
        }
    }

    private struct Window {
        let start: Instant
        var count: Int = 0
    }

    /// Once this many clients have written, those that have not since the time before are forgotten.
    static let generationSize: Int = 10_000

    private let rate: Rate
    private let windows: Mutex<(recent: [IPAddress: Window], older: [IPAddress: Window])> = Mutex(([:], [:]))

    package init(_ rate: Rate) { self.rate = rate }

    var clientCount: Int { windows.withLock { $0.recent.count + $0.older.count } }

    /// Counts a write. Returns how long the client must wait, or `nil` if it may go ahead.
    func delay(for address: IPAddress, at now: Instant) -> Duration? {
        windows.withLock { windows in
            let client = address.network
            var window = windows.recent[client] ?? windows.older[client] ?? Window(start: now)
            if !(window.start..<window.start + rate.period).contains(now) { window = Window(start: now) }
            window.count += 1
            if windows.recent.count >= Self.generationSize { windows = ([:], windows.recent) }
            windows.recent[client] = window
            return window.count > rate.count ? window.start + rate.period - now : nil
        }
    }
}

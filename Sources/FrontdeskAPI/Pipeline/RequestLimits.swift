import FrontdeskWaiting

/// What keeps heavy requests from starving the others. All requests share one.
final class RequestLimits: Sendable {
    /// A body over this size takes too long to parse on a network loop.
    static let largeBodySize: Int = 16 << 10

    let queryTimeout: Duration
    /// Bounds how many pages are in memory between the store and the connection.
    let pages: AsyncSemaphore = AsyncSemaphore(permits: 3)
    /// Feeds and CSV take turns, so that they leave the other lanes to pages.
    let exports: AsyncSemaphore = AsyncSemaphore(permits: 1)
    /// Writes long pages, CSV and calendar feeds.
    let longPages: LowPriorityThread = LowPriorityThread()
    /// A long list of participants takes many times the memory of its body, until the last is written.
    let largeEvents: AsyncSemaphore = AsyncSemaphore(permits: 1)
    /// Runs the handlers of large bodies, so that one at a time is parsed.
    let largeBodies: LowPriorityThread = LowPriorityThread()

    init(queryTimeout: Duration) { self.queryTimeout = queryTimeout }
}

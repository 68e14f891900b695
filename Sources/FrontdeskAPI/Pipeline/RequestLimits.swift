import FrontdeskWaiting

/// What keeps heavy requests from starving the others. All requests share one.
final class RequestLimits: Sendable {
    /// The turns that one kind of caller's lists take. Staff and guests never wait for each other's.
    struct Lane {
        /// Bounds how many pages are in memory between the store and the connection.
        let pages: AsyncSemaphore
        /// Feeds and CSV take turns, so that they leave the connections to pages.
        let exports: AsyncSemaphore = AsyncSemaphore(permits: 1)
        /// Writes long pages, CSV and calendar feeds.
        let renderer: LowPriorityThread = LowPriorityThread()
        /// A download that has stalled holds a page of rows.
        let downloads: Quota
    }

    /// A body over this size takes too long to parse on a network loop.
    static let largeBodySize: Int = 16 << 10

    let queryTimeout: Duration
    let staff: Lane = Lane(pages: AsyncSemaphore(permits: 3), downloads: Quota(limit: 256))
    let guests: Lane = Lane(pages: AsyncSemaphore(permits: 1), downloads: Quota(limit: 32))
    /// Guests' requests that are under way or waiting. Reads are counted apart, so that they cannot keep out a booking.
    let guestReads: Quota = Quota(limit: 256)
    let guestWrites: Quota = Quota(limit: 1024)
    /// A long list of participants, or a sheet, takes many times the memory of its body until the last row is written.
    let largeWrites: AsyncSemaphore = AsyncSemaphore(permits: 1)
    /// Runs the handlers of large bodies, so that one at a time is parsed.
    let largeBodies: LowPriorityThread = LowPriorityThread()

    init(queryTimeout: Duration) { self.queryTimeout = queryTimeout }
}

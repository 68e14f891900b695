import Domain
import FrontdeskStorage
import Synchronization

/// What every use case needs: the store, the time, the zones and new ids.
package final class UseCaseContext: Sendable {
    package let store: any Store
    package let clock: any WallClock
    package let zones: Zones
    private let ids: IDGenerator
    package let notices: Notices
    /// The latest time that this process has written at, in milliseconds. At first it could have been any.
    let latestWriteTime: Atomic<Int64> = Atomic(.max)

    package init(store: any Store, clock: any WallClock, zones: Zones, notices: Notices, ids: IDGenerator) {
        self.store = store
        self.clock = clock
        self.zones = zones
        self.notices = notices
        self.ids = ids
    }

    /// Reads one row, without changing threads if the store allows.
    func lookUp<Value: Sendable>(
        in lane: ReadLane = .lookups, _ body: @escaping @Sendable (Transaction) throws -> Value
    )
        async throws
        -> Value
    {
        var found: Value?
        try store.lookUpInline { found = try body($0) }
        if let found { return found }
        return try await store.read(in: lane, body)
    }

    /// The clock is read inside the transaction, so that a write that had to queue decides on the time
    /// at which it runs.
    func write<Value: Sendable>(
        _ priority: WritePriority = .normal, _ body: @escaping @Sendable (Records) throws -> Value
    ) async throws
        -> Value
    {
        try await store.write(priority) { [self] in
            let now = clock.now
            latestWriteTime.max(now.milliseconds, ordering: .relaxed)
            return try body(Records(stored: $0, now: now, zones: zones, notices: notices, ids: ids))
        }
    }

    /// Goes through a list with one write for each page, so that others get their turn in between.
    /// - Parameter step: Returns the cursor of the next page, and what it has to report.
    @discardableResult
    func inSteps<Report: Sendable>(
        _ step: @escaping @Sendable (Records, PageRequest) throws -> (next: Cursor?, report: Report)
    ) async throws -> [Report] {
        var reports: [Report] = []
        var cursor: Cursor?
        repeat {
            let request = PageRequest(limit: Records.stepSize, after: cursor)
            let (next, report) = try await write(.background) { try step($0, request) }
            cursor = next
            reports.append(report)
        } while cursor != nil
        return reports
    }

    /// Runs a job that is one write, unless it has been scheduled anew or taken over since it was claimed.
    func run(_ job: Job, _ body: @escaping @Sendable (Records) throws -> Void) async throws {
        try await write(.background) { records in
            if try records.stored.jobs.isHeld(job) { try body(records) }
        }
    }
}

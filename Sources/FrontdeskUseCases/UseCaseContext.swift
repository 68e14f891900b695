import Domain
import Synchronization

/// What every use case needs: the store, the time, the zones and new ids.
package final class UseCaseContext: Sendable {
    package let store: any Store
    package let clock: any WallClock
    package let zones: Zones
    private let ids: IDGenerator
    /// `nil` if nobody is told anything.
    private let notices: Notices?
    /// The latest time that this process has written at, in milliseconds. At first it could have been any.
    let latestWriteTime: Atomic<Int64> = Atomic(.max)

    package init(store: any Store, clock: any WallClock, zones: Zones, notices: Notices?, ids: IDGenerator) {
        self.store = store
        self.clock = clock
        self.zones = zones
        self.notices = notices
        self.ids = ids
    }

    package var hasNotices: Bool { notices != nil }

    /// Reads one row, without changing threads if the store allows.
    func lookUp<Value: Sendable>(
        in lane: ReadLane = .lookups, _ body: @escaping @Sendable (any ReadTransaction) throws -> Value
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
        _ priority: WritePriority = .normal, _ body: @escaping @Sendable (WriteContext) throws -> Value
    ) async throws
        -> Value
    {
        try await store.write(priority) { [self] in
            let now = clock.now
            latestWriteTime.max(now.milliseconds, ordering: .relaxed)
            return try body(WriteContext(transaction: $0, now: now, zones: zones, notices: notices, ids: ids))
        }
    }
}

import Domain
import FrontdeskStorage
import FrontdeskWaiting
import Synchronization

/// What every use case needs: the store, the time, the desk's settings and new ids.
package final class UseCaseContext: Sendable {
    package let store: any Store
    package let clock: any WallClock
    private let ids: IDGenerator
    private let presentDesk: Mutex<Desk>
    private let makeDesk: @Sendable (Desk.Stored) -> Desk
    /// Keeps an earlier read of the settings from replacing a later one.
    private let reloads: AsyncSemaphore = AsyncSemaphore(permits: 1)
    /// The latest time that this process has written at, in milliseconds. At first it could have been any.
    let latestWriteTime: Atomic<Int64> = Atomic(.max)

    package init(
        store: any Store, clock: any WallClock, ids: IDGenerator, stored: Desk.Stored = Desk.Stored(),
        makeDesk: @escaping @Sendable (Desk.Stored) -> Desk
    ) {
        self.store = store
        self.clock = clock
        self.ids = ids
        presentDesk = Mutex(makeDesk(stored))
        self.makeDesk = makeDesk
    }

    /// Read it anew for each piece of work, and never keep it.
    package var desk: Desk { presentDesk.withLock { $0 } }
    package var zones: Zones { desk.zones }
    package var notices: Notices { desk.notices }
    var questions: [Question] { desk.settings.questions }
    /// In the desk's zone.
    var today: Day { (zones.desk ?? .utc).localTime(at: clock.now).day }

    /// Takes over what has changed in the store.
    package func reloadDesk() async throws {
        try await reloads.withPermit {
            let known = desk.stored
            let stored = try await store.read(in: .changes) { try Desk.Stored(in: $0, known: known) }
            guard stored != known else { return }
            let desk = makeDesk(stored)
            presentDesk.withLock { $0 = desk }
            // A channel may have come, and its queue can move.
            store.signals.jobs.fire()
        }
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
            let desk = desk
            return try body(
                Records(
                    stored: $0, now: now, zones: desk.zones, notices: desk.notices,
                    questions: desk.settings.questions, ids: ids))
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

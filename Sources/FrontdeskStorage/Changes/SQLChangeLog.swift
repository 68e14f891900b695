import Domain
import FrontdeskUseCases

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

extension ChangeLogEntry: TableRecord {
    static let table: Table<ChangeLogEntry> = Table(
        "changes", key: [Column("seq") { $0.position }],
        [
            Column("logged_at") { $0.loggedAt },
            Column("kind") { $0.change?.kind.rawValue },
            Column("action") { $0.change?.action.rawValue },
            Column("resource_id") { $0.change?.resourceID },
            Column("origin") { $0.change?.origin.rawValue },
        ])

    init(_ row: inout Row) throws {
        let position = try row.integer("seq").needed()
        let loggedAt = try row.instant("logged_at").needed()
        let change = try row.text("kind").map { kind in
            try Change(
                kind: ResourceKind(rawValue: kind).needed(),
                action: row.text("action").flatMap(Change.Action.init).needed(),
                resourceID: row.id("resource_id").needed(),
                origin: row.int("origin").flatMap(Message.Origin.init) ?? .client)
        }
        self.init(position: position, change: change, loggedAt: loggedAt)
    }
}

struct SQLChangeLog: ChangeLogRepository {
    private static let latest: SQL = "\(ChangeLogEntry.table.select) ORDER BY seq DESC LIMIT 1"
    private static let following: SQL = "\(ChangeLogEntry.table.select) WHERE seq >= ?1 ORDER BY seq LIMIT ?2"

    let transaction: SQLTransaction

    func append(_ change: Change?, at now: Instant) throws {
        try transaction.insert(entry(for: change, at: now))
    }

    /// Positions follow the machine's clock, in microseconds, and not a counter or the settable clock. So a
    /// store that was restored or started afresh never issues one that an earlier store did, and a reader
    /// with a position from elsewhere is found out.
    private func entry(for change: Change?, at now: Instant) -> ChangeLogEntry {
        var time = timespec()
        clock_gettime(CLOCK_REALTIME, &time)
        let position = max(
            transaction.lastPosition + 1, Int64(time.tv_sec) * 1_000_000 + Int64(time.tv_nsec) / 1000)
        transaction.lastPosition = position
        transaction.notification.hasChanges = true
        if let change, change.kind == .message, change.action != .created {
            transaction.notification.messageIDs.append(change.resourceID)
        }
        return ChangeLogEntry(position: position, change: change, loggedAt: now)
    }

    func latest() throws -> ChangeLogEntry? { try transaction.first(Self.latest, read: ChangeLogEntry.init) }

    func entries(from position: Int64, limit: Int) throws -> [ChangeLogEntry] {
        try transaction.all(Self.following, [position, limit], read: ChangeLogEntry.init)
    }

    func first(after position: Int64, loggedBy instant: Instant) throws -> ChangeLogEntry? {
        try transaction.first(
            "\(ChangeLogEntry.table.select) WHERE seq > ?1 AND logged_at <= ?2 ORDER BY seq LIMIT 1",
            [position, instant],
            read: ChangeLogEntry.init)
    }

    func delete(through position: Int64) throws {
        try transaction.modify("DELETE FROM changes WHERE seq <= ?1", [position])
    }
}

import Domain

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

extension ChangeLogEntry: TableRecord {
    package static let table: Table<ChangeLogEntry> = Table(
        "changes", key: [Column("seq") { $0.position }],
        [
            Column("logged_at") { $0.loggedAt },
            Column("kind") { $0.change?.kind.rawValue },
            Column("action") { $0.change?.action.rawValue },
            Column("resource_id") { $0.change?.resourceID },
            Column("origin") { $0.change?.origin.rawValue },
        ])

    package init(_ row: inout Row) throws {
        let position = try row.integer("seq").required()
        let loggedAt = try row.instant("logged_at").required()
        let change = try row.text("kind").map { kind in
            try Change(
                kind: ResourceKind(rawValue: kind).required(),
                action: row.text("action").flatMap(Change.Action.init).required(),
                resourceID: row.id("resource_id").required(),
                origin: row.int("origin").flatMap(Message.Origin.init) ?? .client)
        }
        self.init(position: position, change: change, loggedAt: loggedAt)
    }
}

package struct ChangeLogRepository {
    private static let latest: SQL = "\(ChangeLogEntry.table.select) ORDER BY seq DESC LIMIT 1"
    private static let following: SQL = "\(ChangeLogEntry.table.select) WHERE seq >= ?1 ORDER BY seq LIMIT ?2"

    let transaction: Transaction

    package func latest() throws -> ChangeLogEntry? {
        try transaction.first(Self.latest, read: ChangeLogEntry.init)
    }

    /// In order, starting with the one at `position` if there is one.
    package func entries(from position: Int64, limit: Int) throws -> [ChangeLogEntry] {
        try transaction.all(Self.following, [position, limit], read: ChangeLogEntry.init)
    }

    /// Reads every entry up to the one that it finds.
    package func first(after position: Int64, loggedBy instant: Instant) throws -> ChangeLogEntry? {
        try transaction.first(
            "\(ChangeLogEntry.table.select) WHERE seq > ?1 AND logged_at <= ?2 ORDER BY seq LIMIT 1",
            [position, instant],
            read: ChangeLogEntry.init)
    }

}

extension WriteTransaction {
    /// Positions follow the machine's clock, in microseconds, and not a counter or the settable clock. So a
    /// store that was restored or started afresh never issues one that an earlier store did, and a reader
    /// with a position from elsewhere is found out.
    /// - Parameter change: `nil` for a bookmark.
    package func log(_ change: Change?, at now: Instant) throws {
        var time = timespec()
        clock_gettime(CLOCK_REALTIME, &time)
        lastPosition = max(lastPosition + 1, Int64(time.tv_sec) * 1_000_000 + Int64(time.tv_nsec) / 1000)
        notification.hasChanges = true
        if let change, change.kind == .message, change.action != .created {
            notification.messageIDs.append(change.resourceID)
        }
        try insert(ChangeLogEntry(position: lastPosition, change: change, loggedAt: now))
    }

    package func deleteChanges(through position: Int64) throws {
        try modify("DELETE FROM changes WHERE seq <= ?1", [position])
    }
}

import Domain

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

extension SQLTransaction: ChangeRepository {
    private static let selectChanges = "SELECT seq, logged_at, kind, action, resource_id FROM changes"
    private static let insertChange: SQL =
        "INSERT INTO changes (seq, logged_at, kind, action, resource_id) VALUES (?1, ?2, ?3, ?4, ?5)"

    /// Positions follow the machine's clock, in microseconds, and not a counter or the settable clock. So a
    /// store that was restored or started afresh never issues one that an earlier store did, and a reader
    /// with a position from elsewhere is found out.
    func log(_ change: Change?, at now: Instant) throws {
        var time = timespec()
        clock_gettime(CLOCK_REALTIME, &time)
        lastChange = max(lastChange + 1, Int64(time.tv_sec) * 1_000_000 + Int64(time.tv_nsec) / 1000)
        try modify(
            Self.insertChange,
            [lastChange, now, change?.kind.rawValue, change?.action.rawValue, change?.resourceID])
    }

    func latestLogEntry() throws -> ChangeLogEntry? {
        try first("\(Self.selectChanges) ORDER BY seq DESC LIMIT 1", read: ChangeLogEntry.init)
    }

    func logEntries(from position: Int64, limit: Int) throws -> [ChangeLogEntry] {
        try all(
            "\(Self.selectChanges) WHERE seq >= ?1 ORDER BY seq LIMIT ?2", [position, limit],
            read: ChangeLogEntry.init)
    }

    func deleteLogEntries(through position: Int64) throws {
        try modify("DELETE FROM changes WHERE seq <= ?1", [position])
    }
}

extension ChangeLogEntry {
    fileprivate init(_ row: inout any Row) throws {
        let (position, loggedAt) = try (row.integer().needed(), row.instant().needed())
        let change = try row.text().map { kind in
            try Change(
                kind: ResourceKind(rawValue: kind).needed(),
                action: row.text().flatMap(Change.Action.init).needed(),
                resourceID: row.id().needed())
        }
        self.init(position: position, change: change, loggedAt: loggedAt)
    }
}

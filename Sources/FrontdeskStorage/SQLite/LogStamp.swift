#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Ties a write-ahead log to its database. SQLite does not: it replays any log into any file of the right name,
/// and so corrupts a copy that has been restored beside the log of the store that it replaced.
///
/// The first commit of each log rewrites only the database's header, and so records its *schema cookie*. Frontdesk
/// advances the cookie at each start and whenever it empties the log, so an older copy has a lower one, and
/// `sqlite3 .backup` starts counting anew. The cookie of the log's own database is the recorded one, or one less.
enum LogStamp {
    /// Records the cookie as it is.
    case repeated
    /// Has every connection read the schema again, so it is not for each checkpoint.
    case advanced

    private static let firstStampingVersion: Int = 3
    private static let cookieOffset: Int = 40
    private static let versionOffset: Int = 60
    /// The log's own header comes before its first frame, and the frame's before its page.
    private static let frameOffset: Int = 32
    private static let pageOffset: Int = 56

    func write(on writer: SQLiteConnection) throws {
        switch self {
        case .repeated: try writer.setSchemaVersion(writer.schemaVersion())
        case .advanced: try writer.run(script: "PRAGMA schema_version = \(Self.cookie(through: writer) &+ 1)")
        }
    }

    /// - Parameter reader: Sees the database with the log's commits applied.
    static func requireOwnLog(of lock: StoreFile.Lock, through reader: SQLiteConnection) throws {
        let cookie = number(at: cookieOffset, in: lock.store) ?? 0
        let advance = try self.cookie(through: reader) &- cookie
        guard advance < 0 || (advance > 0 && stamp(inLogOf: lock.path).map { $0 &- cookie > 1 } == true)
        else { return }
        throw StoreError(
            .unavailable, "it is a copy, with the log of the store that it replaced",
            cure: "Move \(lock.path)-wal and -shm away.")
    }

    private static func cookie(through connection: SQLiteConnection) throws -> Int32 {
        try Int32(truncatingIfNeeded: connection.setting("schema_version").required())
    }

    /// `nil` for a log that does not start with a stamp.
    private static func stamp(inLogOf path: String) -> Int32? {
        let log = open(path + "-wal", O_RDONLY | O_CLOEXEC)
        guard log >= 0 else { return nil }
        defer { close(log) }
        guard number(at: frameOffset, in: log) == 1,
            let version = number(at: pageOffset + versionOffset, in: log),
            version >= firstStampingVersion
        else { return nil }
        return number(at: pageOffset + cookieOffset, in: log)
    }

    private static func number(at offset: Int, in descriptor: Int32) -> Int32? {
        var number: Int32 = 0
        return pread(descriptor, &number, 4, off_t(offset)) == 4 ? Int32(bigEndian: number) : nil
    }
}

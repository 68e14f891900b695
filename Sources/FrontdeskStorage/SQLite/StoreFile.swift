import FrontdeskTelemetry

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// The file store on disk. Nothing is written to a file until it is known to be ours, readable and free.
package struct StoreFile {
    /// `FDSK`, in the header of every store.
    static let applicationID: UInt32 = 0x4644_534B

    let path: String

    /// A relative path gets `./`, so that SQLite takes no name for a URI or for `:memory:`.
    package init(path: String) { self.path = path.hasPrefix("/") ? path : "./" + path }

    func open(for purpose: SQLStore.Purpose, log: Log) throws -> SQLStore {
        if case .exporting = purpose {
            return SQLStore(reading: try Schema.currentView(of: openExisting()), log: log)
        }
        let holdsData = try checkHeader()
        try requireWritable()
        let lock = try Lock(path)
        do {
            if holdsData { try checkSchema(under: lock) }
            let writer = try openWriter(isNew: !holdsData, log: log)
            writer.monitor = try StoreFileMonitor(path: path, lock: lock)
            guard case .serving(let threadCount, _) = purpose else {
                return SQLStore(writing: writer, log: log, lock: lock)
            }
            try writer.sort(onDisk: false)
            func pool(of count: Int, isLowPriority: Bool = false) throws -> ReaderPool {
                ReaderPool(try openReaders(count, cacheKiB: 512), isLowPriority: isLowPriority)
            }
            return try SQLStore(
                writing: writer,
                reading: [
                    .lookups: pool(of: 1), .changes: pool(of: 1), .lists: pool(of: 2, isLowPriority: true),
                    .guests: pool(of: 1, isLowPriority: true),
                ],
                inlineReaders: InlineReaders(openReaders(threadCount, cacheKiB: 4096)), log: log, lock: lock)
        } catch {
            lock.release()
            throw error
        }
    }

    var folder: String { path.lastIndex(of: "/").map { String(path[...$0]) } ?? "." }

    func openExisting() throws -> SQLiteConnection {
        guard try checkHeader() else {
            throw StoreError(
                .unavailable, "there is no such store", cure: "Name an existing one with --store.")
        }
        return try SQLiteConnection(path: path, isWritable: false)
    }

    private func openWriter(isNew: Bool, log: Log) throws -> SQLiteConnection {
        chmod(path, S_IRUSR | S_IWUSR)
        let writer = try SQLiteConnection(path: path, isWritable: true)
        // This goes before WAL mode, so that it is in the file itself from the start.
        if try isNew || writer.schemaVersion() == 0 {
            try writer.run(script: "PRAGMA application_id = \(Self.applicationID)")
            try syncFolder()
        }
        guard
            try Transaction(writer).first(
                "PRAGMA journal_mode = WAL", read: { try $0.text("journal_mode") }) == "wal"
        else {
            throw StoreError(
                .unavailable, "its file system does not support SQLite's write-ahead log",
                cure: "Use a local disk.")
        }
        try writer.run(
            script:
                "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_size_limit = \(32 << 20)")
        try writer.startOverwriting()
        try writer.sort(onDisk: true)
        writer.dueStamp = .advanced
        // Beginning to write would stamp the log, and a store on a full disk must still open for reading.
        if try writer.schemaVersion() != Schema.migrations.count {
            try Schema.migrate(writer, progress: log.migration)
        }
        return writer
    }

    /// Each reads once now, so that it holds its descriptors before clients can use them all up.
    private func openReaders(_ count: Int, cacheKiB: Int) throws -> [any DatabaseConnection] {
        try (0..<count).map { _ in
            let reader = try SQLiteConnection(path: path, isWritable: false)
            try reader.run(script: "PRAGMA cache_size = -\(cacheKiB); SELECT * FROM counters")
            return reader
        }
    }

    func syncFolder() throws {
        guard let directory = opendir(folder) else { throw Self.failure("opening its folder") }
        defer { closedir(directory) }
        guard fsync(dirfd(directory)) == 0 || errno == EINVAL else {
            throw Self.failure("syncing its folder")
        }
    }

    static func create(_ path: String, flags: Int32 = 0) throws -> Int32 {
        let descriptor = openFile(path, O_RDWR | O_CREAT | O_CLOEXEC | flags, S_IRUSR | S_IWUSR)
        guard descriptor >= 0 else { throw failure("creating \(path)") }
        return descriptor
    }

    static func failure(_ step: String) -> StoreError {
        let cause = String(cString: strerror(errno))
        return StoreError(
            .unavailable, "\(step) failed (\(cause))",
            cure: "Name a file in an existing folder that this user can read and write.")
    }
}

/// The system's `open`, which `StoreFile.open` hides.
private func openFile(_ path: String, _ flags: Int32, _ mode: mode_t) -> Int32 { open(path, flags, mode) }

extension StoreFile {
    /// Looks at the file without SQLite, which would recover or checkpoint another program's database.
    /// Returns `false` if the file is missing or empty.
    private func checkHeader() throws -> Bool {
        guard let file = fopen(path, "rb") else {
            guard errno == ENOENT else { throw Self.failure("reading it") }
            return false
        }
        defer { fclose(file) }
        var header = [UInt8](repeating: 0, count: 100)
        let count = fread(&header, 1, header.count, file)
        guard ferror(file) == 0 else { throw Self.failure("reading it") }
        guard count > 0 else { return false }
        guard count == header.count, header.starts(with: "SQLite format 3\0".utf8) else {
            throw StoreError(
                .unavailable, "it is not a database, or its header is damaged",
                cure: "Name another file with --store, or restore a backup.")
        }
        func number(at offset: Int) -> UInt32 {
            header[offset..<offset + 4].reduce(0) { $0 << 8 | UInt32($1) }
        }
        guard number(at: 68) == Self.applicationID else {
            throw StoreError(
                .unavailable, "it is another program's database", cure: "Name another file with --store.")
        }
        try Schema.requireKnown(Int(number(at: 60)))
        // A backup is not in WAL mode, so a log beside it is another file's. SQLite would replay it anyway.
        var log = stat()
        if header[18] == 1, stat(path + "-wal", &log) == 0, log.st_size > 0 {
            throw StoreError(
                .unavailable, "it is a backup, with the log of the store that it replaced",
                cure: "Move \(path)-wal and -shm away.")
        }
        return true
    }

    /// On a connection that cannot write. The header alone may lag behind the write-ahead log.
    private func checkSchema(under lock: Lock) throws {
        let reader = try SQLiteConnection(path: path, isWritable: false)
        do {
            try LogStamp.requireOwnLog(of: lock, through: reader)
            let version = try reader.schemaVersion()
            try Schema.requireKnown(version)
            let tables =
                version == Schema.migrations.count ? Schema.dataTables + ["counters"] : ["sqlite_master"]
            for table in tables { try reader.run(script: "SELECT * FROM \(table) LIMIT 0") }
        } catch let error as StoreError {
            guard !reader.needsRecovery else { return }
            throw error.kind == .badStatement
                ? StoreError(.damaged, error.cause) : error
        }
    }

    private func requireWritable() throws {
        guard access(folder, W_OK) == 0 else { throw Self.failure("writing in its folder") }
        guard access(path, W_OK) == 0 || errno == ENOENT else { throw Self.failure("writing to it") }
    }
}

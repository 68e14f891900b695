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
        try Schema.migrate(writer, progress: log.migration)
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

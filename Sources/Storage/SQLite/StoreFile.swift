import Telemetry

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// The file store on disk. Nothing is written to a file until it is known to be ours, readable and free.
package struct StoreFile {
    /// `FDSK`, in the header of every store.
    private static let applicationID: UInt32 = 0x4644_534B
    private static let readerCount = 2

    private let path: String

    /// A relative path gets `./`, so that SQLite takes no name for a URI or for `:memory:`.
    package init(path: String) { self.path = path.hasPrefix("/") ? path : "./" + path }

    func open(for purpose: SQLStore.Purpose, log: Log) throws -> SQLStore {
        if case .exporting = purpose {
            let reader = try openExisting()
            try Schema.requireCurrent(reader)
            return SQLStore(writing: nil, reading: [reader], log: log)
        }
        let holdsData = try checkHeader()
        try requireWritable()
        let lock = try lock()
        do {
            if holdsData { try checkSchema() }
            let writer = try openWriter(isNew: !holdsData)
            guard case .serving(let threadCount) = purpose else {
                return SQLStore(writing: writer, log: log) { close(lock) }
            }
            return try SQLStore(
                writing: writer, reading: openReaders(Self.readerCount, cacheKiB: 1024),
                quickReaders: QuickReaders(openReaders(threadCount, cacheKiB: 4096)), log: log
            ) { close(lock) }
        } catch {
            close(lock)
            throw error
        }
    }

    /// Copies a snapshot to `target`, which appears whole and synced or not at all. Writers are not held up.
    package func backUp(to target: String) throws(StoreError) {
        let source = try SQLStore.explaining("the store \(path)", openExisting)
        let exists = StoreError("\(target) already exists. Choose a new name, or remove it first.")
        guard access(target, F_OK) != 0 else { throw exists }
        let copy = StoreFile(path: "\(target).partial-\(UInt32.random(in: .min ... .max))")
        try SQLStore.explaining("\(target) for the backup") {
            let descriptor = try Self.create(copy.path, flags: O_EXCL)
            defer {
                close(descriptor)
                unlink(copy.path)
                unlink(copy.path + "-journal")
            }
            try source.run("VACUUM INTO ?1", [copy.path])
            guard fsync(descriptor) == 0 else { throw Self.failure("syncing it") }
            // A link never replaces a file. Some file systems have none, and get a rename.
            guard link(copy.path, target) == 0 || (errno != EEXIST && rename(copy.path, target) == 0) else {
                throw errno == EEXIST ? exists : Self.failure("naming it")
            }
            try copy.syncFolder()
        }
    }

    private var folder: String { path.lastIndex(of: "/").map { String(path[...$0]) } ?? "." }

    private func openExisting() throws -> SQLiteConnection {
        guard try checkHeader() else {
            throw StoreError("there is no such store. Name an existing one with --store.")
        }
        return try SQLiteConnection(path: path, isWritable: false)
    }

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
                "it is not a database, or its header is damaged. Name another file with --store, or restore a backup."
            )
        }
        func number(at offset: Int) -> UInt32 {
            header[offset..<offset + 4].reduce(0) { $0 << 8 | UInt32($1) }
        }
        guard number(at: 68) == Self.applicationID else {
            throw StoreError("it is another program's database. Name another file with --store.")
        }
        try Schema.requireKnown(Int(number(at: 60)))
        // A backup is not in WAL mode, so a log beside it is another file's. SQLite would replay it anyway.
        var log = stat()
        if header[18] == 1, stat(path + "-wal", &log) == 0, log.st_size > 0 {
            throw StoreError(
                "it is a backup, with the log of the store that it replaced. Move \(path)-wal and -shm away.")
        }
        return true
    }

    /// On a connection that cannot write. The header alone may lag behind the write-ahead log.
    private func checkSchema() throws {
        let reader = try SQLiteConnection(path: path, isWritable: false)
        do {
            let version = try reader.schemaVersion()
            try Schema.requireKnown(version)
            let tables =
                version == Schema.migrations.count ? Schema.dataTables + ["counters"] : ["sqlite_master"]
            for table in tables { try reader.run(script: "SELECT * FROM \(table) LIMIT 0") }
        } catch let error as DatabaseError {
            guard !reader.needsRecovery else { return }
            throw error.kind == .statement
                ? DatabaseError(kind: .damaged, description: error.description) : error
        }
    }

    private func requireWritable() throws {
        guard access(folder, W_OK) == 0 else { throw Self.failure("writing in its folder") }
        guard access(path, W_OK) == 0 || errno == ENOENT else { throw Self.failure("writing to it") }
    }

    /// The lock is on a file beside the store, since on some systems it would collide with SQLite's own.
    /// It ends with the process, so a crash leaves nothing to clean up.
    private func lock() throws -> Int32 {
        if access(path, F_OK) != 0 { close(try Self.create(path)) }
        guard let resolved = realpath(path, nil) else { throw Self.failure("finding it") }
        defer { free(resolved) }
        let descriptor = try Self.create(String(cString: resolved) + "-lock")
        guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else {
            close(descriptor)
            throw StoreError(
                "another Frontdesk is already serving it. Stop that one, or name another file with --store.")
        }
        return descriptor
    }

    private func openWriter(isNew: Bool) throws -> SQLiteConnection {
        chmod(path, S_IRUSR | S_IWUSR)
        let writer = try SQLiteConnection(path: path, isWritable: true)
        // This goes before WAL mode, so that it is in the file itself from the start.
        if try isNew || writer.schemaVersion() == 0 {
            try writer.run(script: "PRAGMA application_id = \(Self.applicationID)")
            try syncFolder()
        }
        guard try writer.first("PRAGMA journal_mode = WAL", read: { $0.text() }) == "wal" else {
            throw StoreError("its file system does not support SQLite's write-ahead log. Use a local disk.")
        }
        try writer.run(
            script:
                "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_size_limit = \(32 << 20)")
        try Schema.migrate(writer)
        return writer
    }

    /// Each reads once now, so that it holds its descriptors before clients can use them all up.
    private func openReaders(_ count: Int, cacheKiB: Int) throws -> [any Connection] {
        try (0..<count).map { _ in
            let reader = try SQLiteConnection(path: path, isWritable: false)
            try reader.run(script: "PRAGMA cache_size = -\(cacheKiB); SELECT * FROM counters")
            return reader
        }
    }

    private func syncFolder() throws {
        guard let directory = opendir(folder) else { throw Self.failure("opening its folder") }
        defer { closedir(directory) }
        guard fsync(dirfd(directory)) == 0 || errno == EINVAL else {
            throw Self.failure("syncing its folder")
        }
    }

    private static func create(_ path: String, flags: Int32 = 0) throws -> Int32 {
        let descriptor = openFile(path, O_RDWR | O_CREAT | O_CLOEXEC | flags, S_IRUSR | S_IWUSR)
        guard descriptor >= 0 else { throw failure("creating \(path)") }
        return descriptor
    }

    private static func failure(_ step: String) -> StoreError {
        let cause = String(cString: strerror(errno))
        return StoreError(
            "\(step) failed (\(cause)). Name a file in an existing folder that this user can read and write.")
    }
}

/// The system's `open`, which `StoreFile.open` hides.
private func openFile(_ path: String, _ flags: Int32, _ mode: mode_t) -> Int32 { open(path, flags, mode) }

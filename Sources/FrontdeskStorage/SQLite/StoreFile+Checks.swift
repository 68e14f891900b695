#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

extension StoreFile {
    /// Looks at the file without SQLite, which would recover or checkpoint another program's database.
    /// Returns `false` if the file is missing or empty.
    func checkHeader() throws -> Bool {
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
    func checkSchema(under lock: Lock) throws {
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

    func requireWritable() throws {
        guard access(folder, W_OK) == 0 else { throw Self.failure("writing in its folder") }
        guard access(path, W_OK) == 0 || errno == ENOENT else { throw Self.failure("writing to it") }
    }
}

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Notices that the files which SQLite has open are no longer the store. SQLite would go on writing to them.
struct StoreFileMonitor {
    enum Loss: String {
        case storeUnlinked = "the store's file has been removed or replaced"
        case storeOverwritten = "another program has written to the store's file"
        case logUnlinked = "the store's -wal file has been removed or replaced"
        case logTruncated = "the store's -wal file has been cut short"

        /// Whether the open files are still whole, so that a checkpoint saves what was acknowledged.
        var allowsCheckpoint: Bool { self == .storeUnlinked || self == .logUnlinked }

        var error: StoreError {
            StoreError(
                .unavailable, rawValue,
                cure:
                    "No write is taken any more. Stop Frontdesk, check or restore its files, and start it again."
            )
        }
    }

    private struct Status {
        let identity: (device: dev_t, inode: ino_t)
        let size: Int
        let modified: (Int, Int)

        init?(_ path: String) {
            var file = stat()
            guard stat(path, &file) == 0 else { return nil }
            #if os(Linux)
                let time = file.st_mtim
            #else
                let time = file.st_mtimespec
            #endif
            identity = (file.st_dev, file.st_ino)
            size = Int(file.st_size)
            modified = (time.tv_sec, time.tv_nsec)
        }
    }

    private static let pageSize: Int = 4096

    private let path: String
    private let logPath: String
    private let descriptor: Int32
    private let log: Status
    /// These two are as the last checkpoint left them, which alone writes to the store's file.
    private var store: Status
    private var head: [UInt8] = []

    init(path: String, lock: StoreFile.Lock) throws {
        self.path = path
        logPath = lock.path + "-wal"
        descriptor = lock.store
        guard let store = Status(path), let log = Status(logPath) else {
            throw StoreFile.failure("finding it")
        }
        self.store = store
        self.log = log
        head = readHead()
    }

    func loss(logPageCount: Int) -> Loss? {
        guard let file = Status(path), file.identity == store.identity else { return .storeUnlinked }
        // A new time alone, as from `touch`, does no harm.
        guard file.size == store.size, file.modified == store.modified || readHead() == head else {
            return .storeOverwritten
        }
        guard let file = Status(logPath), file.identity == log.identity else { return .logUnlinked }
        return file.size < logPageCount * Self.pageSize ? .logTruncated : nil
    }

    mutating func didCheckpoint() {
        guard let file = Status(path), file.identity == store.identity else { return }
        store = file
        head = readHead()
    }

    /// The header and the page of `counters`, which between them differ in any other store or older copy.
    private func readHead() -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: 2 * Self.pageSize)
        return pread(descriptor, &bytes, bytes.count, 0) < 0 ? [] : bytes
    }
}

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Copies snapshots of a file store. Each call blocks until it is done, and holds up no writer.
package struct StoreCopier: Sendable {
    /// What follows a copy's name until it is whole.
    static let partialEnding: String = ".partial-"

    private let path: String
    private let isServed: Bool

    /// - Parameter isServed: Whether this process has the store open. Then only SQLite may open the file, since
    ///   closing any other descriptor of it would drop SQLite's locks.
    package init(path: String, isServed: Bool) {
        self.path = path
        self.isServed = isServed
    }

    /// `target` appears whole and synced, or not at all.
    package func copy(to target: String) throws(StoreError) {
        let file = StoreFile(path: path)
        let source = try SQLStore.explaining("the store \(file.path)") {
            isServed ? try SQLiteConnection(path: file.path, isWritable: false) : try file.openExisting()
        }
        let exists = StoreError(
            .unavailable, "\(target) already exists", cure: "Choose a new name, or remove it first.")
        guard access(target, F_OK) != 0 else { throw exists }
        let copy = StoreFile(path: "\(target)\(Self.partialEnding)\(UInt32.random(in: .min ... .max))")
        try Self.requireRoom(in: copy.folder, for: source)
        try SQLStore.explaining("\(target) for the backup") {
            let descriptor = try StoreFile.create(copy.path, flags: O_EXCL)
            defer {
                close(descriptor)
                unlink(copy.path)
                unlink(copy.path + "-journal")
            }
            try source.run("VACUUM INTO ?1", [.text(copy.path)])
            guard fsync(descriptor) == 0 else { throw StoreFile.failure("syncing it") }
            // A link never replaces a file. Some file systems have none, and get a rename.
            guard link(copy.path, target) == 0 || (errno != EEXIST && rename(copy.path, target) == 0) else {
                throw errno == EEXIST ? exists : StoreFile.failure("naming it")
            }
            try copy.syncFolder()
        }
    }

    /// Makes a copy beside the store that has no name, and so goes when it is closed. One call runs at a time.
    package func temporaryCopy() throws(StoreError) -> TemporaryCopy {
        removeLeftovers()
        defer { removeLeftovers() }
        try copy(to: temporaryPath)
        return try TemporaryCopy(path: temporaryPath)
    }

    /// Removes what a kill has left of a temporary copy.
    package func removeLeftovers() {
        let file = StoreFile(path: temporaryPath)
        let name = file.path.dropFirst(file.folder.count)
        for found in BackupFolder.names(in: file.folder)
        where found == name || found.hasPrefix(name + Self.partialEnding) {
            unlink(file.folder + found)
        }
    }

    private var temporaryPath: String { path + "-download" }

    /// A copy that filled the store's own disk would make writes fail.
    private static func requireRoom(in folder: String, for source: SQLiteConnection) throws(StoreError) {
        var disk = statvfs()
        guard statvfs(folder, &disk) == 0, let pageCount = try? source.setting("page_count"),
            let freeCount = try? source.setting("freelist_count"),
            let pageSize = try? source.setting("page_size")
        else { return }
        let needed = (pageCount - freeCount) * pageSize * 5 / 4
        guard UInt64(disk.f_bavail) * UInt64(disk.f_frsize) < needed else { return }
        throw StoreError(
            .full, "the disk of \(folder) is too full for a backup, which needs \(needed / 1_000_000 + 1) MB",
            cure: "Free some space there.")
    }
}

/// An open copy of the store, which is read once from its start.
package final class TemporaryCopy: Sendable {
    private let descriptor: Int32

    fileprivate init(path: String) throws(StoreError) {
        descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw StoreFile.failure("reading the backup") }
    }

    deinit { close(descriptor) }

    /// None at the end.
    package func nextBytes() throws(StoreError) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: 128 << 10)
        let count = read(descriptor, &bytes, bytes.count)
        guard count >= 0 else { throw StoreFile.failure("reading the backup") }
        return Array(bytes[..<count])
    }
}

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

extension StoreFile {
    /// Keeps a second Frontdesk out. It ends with the process, so a crash leaves nothing to clean up.
    struct Lock {
        /// With its links resolved, as SQLite names the files beside it.
        let path: String
        /// Open on the store until SQLite has closed it, since closing any descriptor drops SQLite's locks.
        let store: Int32
        /// The descriptor that holds the lock.
        private let locked: Int32
        private let isNew: Bool

        init(_ givenPath: String) throws {
            isNew = access(givenPath, F_OK) != 0
            store = try StoreFile.create(givenPath)
            do {
                guard let resolved = realpath(givenPath, nil) else { throw StoreFile.failure("finding it") }
                defer { free(resolved) }
                path = String(cString: resolved)
                // Only on Linux does a lock on the store itself not collide with SQLite's own.
                #if os(Linux)
                    locked = store
                #else
                    locked = try StoreFile.create(path + "-lock")
                #endif
            } catch {
                close(store)
                throw error
            }
            guard flock(locked, LOCK_EX | LOCK_NB) == 0 else {
                release()
                throw StoreError(
                    .unavailable, "another Frontdesk is already serving it",
                    cure: "Stop that one, or name another file with --store.")
            }
        }

        func removeStoreIfNew() {
            for ending in ["-wal", "-shm", "", "-lock"] where isNew { unlink(path + ending) }
        }

        func release() {
            // Closing is not enough while a child process, between its fork and its exec, shares the descriptor.
            flock(locked, LOCK_UN)
            for descriptor in Set([store, locked]) { close(descriptor) }
        }
    }
}

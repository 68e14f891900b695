#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

extension StoreFile {
    /// Copies a snapshot to `target`, which appears whole and synced or not at all. Writers are not held up.
    package func backUp(to target: String) throws(StoreError) {
        let source = try SQLStore.explaining("the store \(path)", openExisting)
        let exists = StoreError(
            .unavailable, "\(target) already exists", cure: "Choose a new name, or remove it first.")
        guard access(target, F_OK) != 0 else { throw exists }
        let copy = StoreFile(path: "\(target).partial-\(UInt32.random(in: .min ... .max))")
        try SQLStore.explaining("\(target) for the backup") {
            let descriptor = try Self.create(copy.path, flags: O_EXCL)
            defer {
                close(descriptor)
                unlink(copy.path)
                unlink(copy.path + "-journal")
            }
            try source.run("VACUUM INTO ?1", [.text(copy.path)])
            guard fsync(descriptor) == 0 else { throw Self.failure("syncing it") }
            // A link never replaces a file. Some file systems have none, and get a rename.
            guard link(copy.path, target) == 0 || (errno != EEXIST && rename(copy.path, target) == 0) else {
                throw errno == EEXIST ? exists : Self.failure("naming it")
            }
            try copy.syncFolder()
        }
    }
}

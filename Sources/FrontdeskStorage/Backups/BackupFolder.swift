import Domain

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A folder with one backup for each day, named like `frontdesk-2031-03-04.db`. Its other files are left alone.
package struct BackupFolder: Sendable {
    private static let keptCount: Int = 14

    private let path: String

    package init(path: String) { self.path = path }

    package static func fileName(for day: Day) -> String { "frontdesk-\(day).db" }

    /// Makes the day's backup unless it is there. Only then are the oldest deleted.
    package func keepBackup(of day: Day, with copier: StoreCopier) throws(StoreError) {
        let name = Self.fileName(for: day)
        mkdir(path, S_IRWXU)
        for found in Self.names(in: path)
        where Self.ending(of: found)?.hasPrefix(StoreCopier.partialEnding) == true {
            unlink("\(path)/\(found)")
        }
        if !backups(through: day).contains(name) { try copier.copy(to: "\(path)/\(name)") }
        for old in backups(through: day).dropLast(Self.keptCount) { unlink("\(path)/\(old)") }
    }

    package func lastMadeAt(through day: Day) -> Instant? {
        var status = stat()
        guard let name = backups(through: day).last, stat("\(path)/\(name)", &status) == 0 else { return nil }
        #if os(Linux)
            return Instant(milliseconds: Int64(status.st_mtim.tv_sec) * 1000)
        #else
            return Instant(milliseconds: Int64(status.st_mtimespec.tv_sec) * 1000)
        #endif
    }

    /// Oldest first. Those from a clock that was ahead do not count, so they never push out a real one.
    private func backups(through day: Day) -> [String] {
        Self.names(in: path).filter { Self.ending(of: $0) == "" && $0 <= Self.fileName(for: day) }.sorted()
    }

    /// What follows the name of a backup, or `nil` if it does not start with one.
    private static func ending(of name: String) -> Substring? {
        let shape = "frontdesk-0000-00-00.db"
        let fits = name.prefix(shape.count).elementsEqual(shape) { $1 == "0" ? $0.isNumber : $0 == $1 }
        return fits ? name.dropFirst(shape.count) : nil
    }

    static func names(in folder: String) -> [String] {
        guard let directory = opendir(folder) else { return [] }
        defer { closedir(directory) }
        var names: [String] = []
        while let entry = readdir(directory) {
            names.append(
                withUnsafeBytes(of: &entry.pointee.d_name) {
                    String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
                })
        }
        return names
    }
}

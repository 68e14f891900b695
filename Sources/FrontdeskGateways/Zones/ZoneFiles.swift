import Domain
import Synchronization

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// The system's TZif files. Each is read once, so a change of the rules takes effect at the next start.
///
/// A name is looked up among the files that were found, so a user's text never becomes a path.
package final class ZoneFiles: ZoneDatabase {
    /// A zone's name, and the file that holds it.
    private struct Entry {
        let name: String
        let file: String
    }

    private struct State {
        /// By their names in lower case.
        var names: [String: Entry]?
        var zones: [String: Zone?] = [:]
    }

    /// Many times the largest zone, and a few times the list of all.
    private static let largestFile: Int = 512 << 10

    private let folder: String
    private let state: Mutex<State> = Mutex(State())

    package init(folder: String? = nil) { self.folder = folder ?? "/usr/share/zoneinfo" }

    package var names: [String] { state.withLock { index(&$0).values.map(\.name).sorted() } }

    package func zone(named name: String) -> Zone? {
        state.withLock { state in
            if let known = state.zones[name] { return known }
            guard let entry = index(&state)[name.lowercased()] else { return nil }
            if let known = state.zones[entry.name] { return known }
            guard let bytes = contents(of: entry.file) else { return nil }
            state.zones[entry.name] = Zone(name: entry.name, tzif: bytes)
            return state.zones[entry.name] ?? nil
        }
    }

    private func index(_ state: inout State) -> [String: Entry] {
        if state.names == nil, let files = files(under: "", depth: 4) {
            let entries = files.map { Entry(name: $0, file: $0) } + links(to: Set(files))
            state.names = Dictionary(entries.map { ($0.name.lowercased(), $0) }) { first, _ in first }
        }
        return state.names ?? [:]
    }

    /// Old names like Asia/Calcutta, which browsers still report. Some systems have files for them only in the
    /// package `tzdata-legacy`, but all list them in `tzdata.zi`, as lines like `L Asia/Kolkata Asia/Calcutta`.
    private func links(to files: Set<String>) -> [Entry] {
        let lines = (contents(of: "tzdata.zi") ?? []).split(separator: UInt8(ascii: "\n"))
        return lines.filter { $0.starts(with: "L ".utf8) }.compactMap { line in
            let words = line.split(separator: UInt8(ascii: " ")).map { String(decoding: $0, as: UTF8.self) }
            return words.count == 3 && files.contains(words[1]) ? Entry(name: words[2], file: words[1]) : nil
        }
    }

    /// Zones start with a capital. Tables, `localtime`, and the copies under `posix` and `right` do not.
    /// `nil` if the folder cannot be read for now.
    private func files(under prefix: String, depth: Int) -> [String]? {
        guard depth > 0 else { return [] }
        guard let directory = opendir("\(folder)/\(prefix)") else {
            return errno == ENOTDIR
                ? [String(prefix.dropLast())] : errno == EMFILE || errno == ENFILE ? nil : []
        }
        defer { closedir(directory) }
        var found: [String] = []
        while let entry = readdir(directory) {
            let name = withUnsafeBytes(of: &entry.pointee.d_name) {
                String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
            }
            guard name.first?.isUppercase == true else { continue }
            guard let inside = files(under: prefix + name + "/", depth: depth - 1) else { return nil }
            found += inside
        }
        return found
    }

    private func contents(of name: String) -> [UInt8]? {
        guard let file = fopen("\(folder)/\(name)", "re") else { return nil }
        defer { fclose(file) }
        return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: Self.largestFile) { buffer in
            Array(buffer[..<Int(fread(buffer.baseAddress, 1, buffer.count, file))])
        }
    }
}

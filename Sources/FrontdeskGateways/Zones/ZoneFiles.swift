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
    private struct State {
        /// The files' names, by their lower case.
        var names: [String: String]?
        var zones: [String: Zone?] = [:]
    }

    /// Many times the largest zone.
    private static let largestFile: Int = 64 << 10

    private let folder: String
    private let state: Mutex<State> = Mutex(State())

    package init(folder: String? = nil) { self.folder = folder ?? "/usr/share/zoneinfo" }

    package var names: [String] { state.withLock { index(&$0).values.sorted() } }

    package func zone(named name: String) -> Zone? {
        state.withLock { state in
            if let known = state.zones[name] { return known }
            guard let file = index(&state)[name.lowercased()] else { return nil }
            if let known = state.zones[file] { return known }
            guard let bytes = contents(of: file) else { return nil }
            state.zones[file] = Zone(name: file, tzif: bytes)
            return state.zones[file] ?? nil
        }
    }

    private func index(_ state: inout State) -> [String: String] {
        if state.names == nil, let files = files(under: "", depth: 4) {
            state.names = Dictionary(files.map { ($0.lowercased(), $0) }) { first, _ in first }
        }
        return state.names ?? [:]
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
            let name: String = withUnsafeBytes(of: &entry.pointee.d_name) {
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
        var bytes: [UInt8] = Array(repeating: 0, count: Self.largestFile)
        let count: Int = Int(fread(&bytes, 1, bytes.count, file))
        return Array(bytes[..<count])
    }
}

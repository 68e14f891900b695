import CFrontdeskAssets
import Domain
import FrontdeskJSON

extension Language {
    /// One for each file in `Sources/WebPages/languages`, in order of their codes.
    package static let builtIn: [Language] = UnsafeBufferPointer(
        start: frontdesk_assets, count: frontdesk_asset_count
    )
    .compactMap { file in
        let path = String(cString: file.name).split { $0 == "/" || $0 == "." }
        guard path.count == 3, path[0] == "languages",
            let members =
                (try? JSON(parsing: Array(UnsafeBufferPointer(start: file.bytes, count: file.count))))?
                .members
        else { return nil }
        let words = members.compactMap { member in member.value.string.map { (member.name, $0) } }
        return Language(code: String(path[1]), words: Dictionary(words) { first, _ in first })
    }
}

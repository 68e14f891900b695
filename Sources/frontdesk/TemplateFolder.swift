import Domain
import FrontdeskHTTP

/// The folder of `--notice-templates`, which has a file for each type of notice that gets another wording,
/// and a folder with such files for each language that gets its own.
struct TemplateFolder {
    private static let kinds: [Cause.Kind] = Cause.Kind.allCases.filter(\.isNotice)

    let path: String

    func templates() throws(UsageError) -> OwnTemplates {
        var own = OwnTemplates(try ownFiles())
        // Other folders, such as one of old versions, are left alone.
        for code in try names() where isFolder(code) && code.primaryLanguage.count == 2 {
            let known = DeskSettings.Details.languages
            guard known.contains(code) else {
                throw UsageError(
                    "\(path)/\(code) is not named after a language. Those are \(known.joined(separator: ", "))."
                )
            }
            own.byLanguage[code] = try TemplateFolder(path: "\(path)/\(code)").ownFiles()
        }
        guard !own.forAllLanguages.isEmpty || own.byLanguage.values.contains(where: { !$0.isEmpty }) else {
            throw UsageError("--notice-templates must be a folder with a file like booking.confirmed.txt.")
        }
        return own
    }

    /// Refuses a file that has no type's name, since its wording would silently go unused.
    private func ownFiles() throws(UsageError) -> [Cause.Kind: NoticeTemplate] {
        var templates: [Cause.Kind: NoticeTemplate] = [:]
        for name in try names() where !isFolder(name) {
            let type = name.hasSuffix(".txt") ? String(name.dropLast(".txt".count)) : name
            guard let kind = Self.kinds.first(where: { $0.rawValue == type }) else {
                let names = Self.kinds.map { $0.rawValue + ".txt" }
                let hint =
                    name.nearest(in: names).map { "Did you mean \($0)?" }
                    ?? "The names are \(names.joined(separator: ", "))."
                throw UsageError("\(path)/\(name) is not named after a type of notice. \(hint)")
            }
            let template = try template(in: "\(path)/\(name)")
            guard kind != .guestLink || template.shows(.guestLink) else {
                throw UsageError(
                    "\(path)/\(name) needs {{guest.url}}, which is the link that the guest has asked for.")
            }
            guard templates.updateValue(template, forKey: kind) == nil else {
                throw UsageError("\(path) has both \(type) and \(type).txt. Remove one.")
            }
        }
        return templates
    }

    private func isFolder(_ name: String) -> Bool { File.isFolder("\(path)/\(name)") }

    /// Leaves out what is plainly no template: hidden files, editors' backups and a README.
    private func names() throws(UsageError) -> [String] {
        do {
            return try File.names(inFolder: path).filter {
                !$0.hasPrefix(".") && !$0.hasSuffix("~") && !$0.lowercased().hasPrefix("readme")
            }
        } catch {
            guard error.isNoSuchFile else { throw UsageError("--notice-templates: \(error).") }
            return []
        }
    }

    private func template(in file: String) throws(UsageError) -> NoticeTemplate {
        let bytes: [UInt8]
        do { bytes = try File(reading: file).contents() } catch {
            throw UsageError("--notice-templates: \(error).")
        }
        let unmarked = bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0)
        guard let text = String(validating: unmarked, as: UTF8.self) else {
            throw UsageError("\(file) must be UTF-8.")
        }
        do { return try NoticeTemplate(parsing: text) } catch {
            throw UsageError("\(file) \(error.explanation)")
        }
    }
}

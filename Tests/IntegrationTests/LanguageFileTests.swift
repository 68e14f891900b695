import Domain
import Foundation
import FrontdeskLanguages
import TestSupport
import Testing

/// Holds each file in `Sources/WebPages/languages` to the English one.
struct LanguageFileTests {
    let english = Language.builtIn.first(of: "en")

    func placeholders(in text: String?) -> Set<Substring> {
        Set((text ?? "").matches(of: /\{+[\w.]+\}+/).map(\.output))
    }

    @Test func theFilesAreTheLanguagesThatCanBeChosen() {
        #expect(Language.builtIn.map(\.code) == DeskSettings.Details.languages.sorted())
    }

    @Test(arguments: DeskSettings.Details.languages) func noKeyAndNoPlaceholderIsMissing(code: String) {
        let language = Language.builtIn.first(of: code)
        let hasStaffPage = language.words.keys.contains { $0.hasPrefix("staff.") }
        let wanted = english.words.keys.filter { hasStaffPage || !$0.hasPrefix("staff.") }
        #expect(wanted.filter { language.words[$0]?.isEmpty != false } == [])
        // A sheet's headers may have words in one language only.
        #expect(
            language.words.keys.filter {
                english.words[$0.replacing(/\.(two|few|many)$/, with: ".other")] == nil
                    && !$0.hasPrefix("sheet.")
            } == [])
        for key in wanted where !["time.day", "time.shortDay"].contains(key) {
            let optional: Set<Substring> = key.hasSuffix(".one") ? ["{count}"] : []
            #expect(
                placeholders(in: language.words[key]).union(optional)
                    == placeholders(in: english.words[key]).union(optional), "\(key)")
        }
        #expect(Cause.Kind.allCases.filter { $0.isNotice && language.template(for: $0) == nil } == [])
    }

    @Test(arguments: [["weekday", "month"], ["flag"], ["repeat"]]) func noWordOfASheetMeansTwoThings(
        groups: [String]
    ) {
        var meanings: [String: Set<String>] = [:]
        for language in Language.builtIn {
            for key in language.words.keys where groups.contains(where: { key.hasPrefix("sheet.\($0).") }) {
                for word in language.alternatives(key) { meanings[word.foldedKey, default: []].insert(key) }
            }
        }
        #expect(meanings.filter { $0.value.count > 1 } == [:])
    }

    @Test func everyWordOfThePagesIsUsed() throws {
        let folder = projectFolder + "/Sources"
        let code = try FileManager.default.subpathsOfDirectory(atPath: folder).filter {
            $0.hasSuffix(".js") || $0.contains("API/Pages/")
        }
        .map { try text(of: "\(folder)/\($0)") }.joined()
        let named = Set(code.matches(of: /"((?:shared|guest|staff)\.[\w.]+)"/).map { String($0.1) })
        // The rest of such a key comes from the server's reply, or from a list in the code.
        let starts = code.matches(of: /`((?:shared|guest|staff)\.[\w.]+)\$/).map { String($0.1) }
        let unused = english.words.keys.filter { key in
            key.contains(/^(shared|guest|staff)\.(?!fault|problem|import.field)/)
                && !named.contains(key.replacing(/\.(one|other)$/, with: ""))
                && !starts.contains(where: key.hasPrefix)
        }
        #expect(unused == [])
    }
}

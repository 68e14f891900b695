import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskLanguages

/// The HTML of the guest's or the staff's page. It carries its words, which saves a round trip before anything shows.
struct WebPage {
    static let forGuests: WebPage = WebPage("book.html", folder: "guest", firstModules: ["guest/app.js"])
    static let forStaff: WebPage = WebPage(
        "index.html", folder: "staff", firstModules: ["staff/app.js", "staff/today/screen.js"])

    private let template: String
    private let folder: String
    private let modules: [String]
    /// Those that have this page's words.
    let languages: [Language]

    private init(_ file: String, folder: String, firstModules: [String]) {
        template = String(decoding: Assets.contents(of: file) ?? [], as: UTF8.self)
        self.folder = folder
        modules = Assets.modules(neededBy: firstModules)
        languages = Language.builtIn.filter { $0.words.keys.contains { $0.hasPrefix(folder + ".") } }
    }

    /// The one that the query names, or else that of the page's subject, or the browser's, or the desk's.
    func language(for context: RequestContext, subject: String? = nil) -> Language {
        languages.first(
            of: context.pageParameter("lang")?.primaryLanguage, subject,
            context.request.language(among: languages),
            context.desk.settings.language)
    }

    /// - Parameters:
    ///   - values: For the template's own placeholders. They are text, and each line that lacks one is left out.
    ///   - writeData: Adds members to what the scripts are given.
    func response(
        to request: Request, in language: Language, values: [String: String] = [:], framers: [String] = [],
        writeData: (inout JSONWriter) -> Void = { _ in }
    ) -> Response {
        // Paths are relative, so that the page works under any prefix.
        let root = String(repeating: "../", count: request.path.utf8.count { $0 == UInt8(ascii: "/") } - 1)
        let files = "\(root)page/\(Assets.version)"
        var markup = values.mapValues(Self.escaped)
        markup["root"] = root
        markup["files"] = files
        markup["language"] = language.code
        markup["noScript"] = Self.escaped(language.text("shared.noScript"))
        markup["preloads"] = modules.map { "<link rel=\"modulepreload\" href=\"\(files)/\($0)\">" }.joined()
        markup["data"] = data(in: language, writeData)

        let html = Array(
            template.split(separator: "\n").compactMap { Self.filled($0, with: markup) }.joined(
                separator: "\n"
            ).utf8)
        let revision = EntityTags.revision(of: html + framers.joined().utf8)
        var response = Response(
            pageFile: html, ofType: "text/html; charset=utf-8", revision: revision, framers: framers,
            to: request)
        response.add("Vary", "Accept-Language")
        return response
    }

    private func data(in language: Language, _ writeData: (inout JSONWriter) -> Void) -> String {
        func object(_ pairs: some Sequence<(key: String, value: String)>) -> JSON {
            .object(pairs.sorted { $0.key < $1.key }.map { JSON.Member($0.key, .string($0.value)) })
        }
        let bytes = JSONWriter.object { json in
            json.member(
                "words",
                object(
                    language.words.filter { $0.key.hasPrefix("shared.") || $0.key.hasPrefix(folder + ".") }))
            json.member("languages", object(Language.builtIn.map { ($0.code, $0.text("language.name")) }))
            json.member("pageLanguages", languages.map(\.code))
            writeData(&json)
        }
        // With no "<" in it, nothing can end its element.
        let pieces = bytes.split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
        return pieces.map { String(decoding: $0, as: UTF8.self) }.joined(separator: #"\u003c"#)
    }

    private static func filled(_ line: Substring, with markup: [String: String]) -> String? {
        var text = ""
        for (index, piece) in line.split(omittingEmptySubsequences: false, whereSeparator: "{}".contains)
            .enumerated()
        {
            guard let filling = index.isMultiple(of: 2) ? String(piece) : markup[String(piece)] else {
                return nil
            }
            text += filling
        }
        return text
    }

    private static func escaped(_ text: String) -> String {
        text.unicodeScalars.map { "&<>\"".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }
            .joined()
    }
}

extension RequestContext {
    /// A page ignores what it does not know in its query, since sites add their own to a link.
    func pageParameter(_ name: String) -> String? {
        (try? queryPairs())?.first { $0.name.clipped == name }?.value
    }
}

extension Request {
    /// The code of the one that `Accept-Language` likes best.
    func language(among languages: [Language]) -> String? {
        let offers = headers.list("accept-language").prefix(20).map { item in
            let parts = item.items(separatedBy: ";")
            let weight = parts.dropFirst().first.flatMap { Double($0.dropFirst("q=".count)) } ?? 1
            return (code: parts.first?.primaryLanguage, weight: weight)
        }
        return offers.filter { offer in offer.weight > 0 && languages.contains { $0.code == offer.code } }
            .max { $0.weight < $1.weight }?.code
    }
}

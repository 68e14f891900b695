import CFrontdeskAssets
import Domain
import FrontdeskHTTP

/// The files that are compiled into the binary: the spec, and the parts of the web pages.
enum Assets {
    private static let contentTypes: [Substring: String] = [
        "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8", "svg": "image/svg+xml",
        "json": "application/json", "yaml": "application/yaml",
    ]

    /// The place of each in the binary's table.
    private static let places: [String: Int] = Dictionary(
        uniqueKeysWithValues: (0..<frontdesk_asset_count).map {
            (String(cString: frontdesk_assets[$0].name), $0)
        })

    /// It changes with any file. The pages have it in the path of each, so a browser keeps them for good, and never
    /// mixes two releases.
    static let version: String = EntityTags.revision(
        of: places.keys.sorted().flatMap { Array(EntityTags.revision(of: contents(of: $0) ?? []).utf8) })

    /// `guest.css` and `staff.css` are all the style sheets of that page, so that it needs one request for them.
    static func contents(of name: String) -> [UInt8]? {
        if ["guest.css", "staff.css"].contains(name) {
            return ["shared/", name.dropLast(4) + "/"].flatMap { folder in
                places.keys.filter { $0.hasPrefix(folder) && $0.hasSuffix(".css") }.sorted()
            }.flatMap { contents(of: $0) ?? [] }
        }
        return places[name].map {
            Array(UnsafeBufferPointer(start: frontdesk_assets[$0].bytes, count: frontdesk_assets[$0].count))
        }
    }

    /// - Parameter path: A file's name, with or without the `version` before it.
    static func response(for path: String, to request: Request) throws(Problem) -> Response {
        let isVersioned = path.utf8.starts(with: "\(version)/".utf8)
        let name = String(path.clipped.dropFirst(isVersioned ? version.count + 1 : 0))
        guard let type = name.split(separator: ".").last.flatMap({ contentTypes[$0] }),
            let bytes = contents(of: name)
        else { throw Problem(.notFound, "The page has no such file.") }
        let isScript = isVersioned && name.hasSuffix(".js")
        var response = Response(
            pageFile: isScript ? withoutJSDoc(bytes) : bytes, ofType: type, revision: version, to: request)
        if isVersioned { response.cacheControl = "public, max-age=31536000, immutable" }
        return response
    }

    /// It is a quarter of a script, and is for the type checker. Only comments that have their lines to themselves go.
    private static func withoutJSDoc(_ script: [UInt8]) -> [UInt8] {
        var isInComment = false
        let code = script.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).filter {
            line in
            let text = line.drop { $0 == UInt8(ascii: " ") }
            let end = text.firstRange(of: "*/".utf8)?.upperBound
            let isComment =
                isInComment || (text.starts(with: "/**".utf8) && end ?? text.endIndex == text.endIndex)
            isInComment = isComment && end == nil
            return !isComment
        }
        return Array(code.joined(separator: [UInt8(ascii: "\n")]))
    }

    /// These modules and all that they import at once. A page that names them all saves a round trip for each level.
    static func modules(neededBy entries: [String]) -> [String] {
        var names = entries
        var index = 0
        while index < names.count {
            let folder = names[index].split(separator: "/").dropLast()
            for line in (contents(of: names[index]) ?? []).split(separator: UInt8(ascii: "\n"))
            where line.starts(with: "import ".utf8) || line.starts(with: "} from ".utf8) {
                guard let quoted = line.split(separator: UInt8(ascii: "\"")).dropFirst().first else {
                    continue
                }
                let steps = String(decoding: quoted, as: UTF8.self).split(separator: "/")
                let name = (folder.dropLast(steps.count { $0 == ".." }) + steps.filter { !$0.hasPrefix(".") })
                    .joined(separator: "/")
                if !names.contains(name) { names.append(name) }
            }
            index += 1
        }
        return names
    }
}

extension Response {
    /// - Parameter framers: The origins that may show it in a frame.
    init(
        pageFile bytes: [UInt8], ofType type: String, revision: String, framers: [String] = [],
        to request: Request
    ) {
        let tag = EntityTags.tag(revision)
        self.init(
            status: EntityTags(request).alreadyHas(tag: tag) ? 304 : 200, contentType: type, bytes: bytes)
        cacheControl = "no-cache"
        add(
            "Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
                + "form-action 'none'; frame-ancestors \(framers.isEmpty ? "'none'" : framers.joined(separator: " "))"
        )
        add("X-Content-Type-Options", "nosniff")
        add("Referrer-Policy", "no-referrer")
        add("ETag", tag)
    }
}

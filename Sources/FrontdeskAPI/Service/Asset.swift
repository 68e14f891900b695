import CFrontdeskAssets
import Domain
import FrontdeskHTTP

/// A file that is compiled into the binary: the spec, or a part of the web pages.
struct Asset {
    private static let contentTypes: [Substring: String] = [
        "html": "text/html; charset=utf-8", "css": "text/css; charset=utf-8",
        "js": "text/javascript; charset=utf-8",
        "svg": "image/svg+xml", "json": "application/json", "yaml": "application/yaml",
    ]
    private static let policy: String =
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

    private static let assets: [String: Asset] = {
        let files = UnsafeBufferPointer(start: frontdesk_assets, count: frontdesk_asset_count)
        let names = files.map { String(cString: $0.name) }
        var assets: [String: Asset] = [:]
        for (name, file) in zip(names, files) {
            var bytes = Array(UnsafeBufferPointer(start: file.bytes, count: file.count))
            if name.hasSuffix(".html") { bytes = expandingWildcards(in: bytes, names: names) }
            assets[name] = Asset(name: name, bytes: bytes)
        }
        return assets
    }()

    private let revision: String
    private var response: Response

    private init(name: String, bytes: [UInt8]) {
        revision = EntityTags.revision(of: bytes)
        response = Response(
            contentType: name.split(separator: ".").last.flatMap { Self.contentTypes[$0] }
                ?? "application/octet-stream",
            bytes: bytes)
        response.cacheControl = "no-cache"
        response.add("Content-Security-Policy", Self.policy)
        response.add("X-Content-Type-Options", "nosniff")
        response.add("Referrer-Policy", "no-referrer")
        response.add("ETag", EntityTags.tag(revision))
    }

    /// Serves a page that has paths of several depths. The page names its files relatively, so that it works under
    /// any prefix, and each `"./` in it is made to lead to the root.
    static func page(_ name: String, for request: Request) throws(Problem) -> Response {
        var response = try response(for: name, to: request)
        guard case .bytes(let bytes) = response.body else { return response }
        let depth = request.path.utf8.count { $0 == UInt8(ascii: "/") } - 1
        let wayUp = Array(String(repeating: "../", count: depth).utf8)
        let pieces = bytes.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false)
            .map { $0.starts(with: "./".utf8) ? wayUp + $0 : Array($0) }
        response.body = .bytes(Array(pieces.joined(separator: [UInt8(ascii: "\"")])))
        return response
    }

    static func response(for name: String, to request: Request) throws(Problem) -> Response {
        guard var asset = assets[name.clipped] else { throw Problem(.notFound, "The page has no such file.") }
        if EntityTags(request).alreadyHas(tag: EntityTags.tag(asset.revision)) { asset.response.status = 304 }
        return asset.response
    }

    /// Repeats a line that ends like `page/staff/*.js">` for each such file in or below that folder.
    private static func expandingWildcards(in html: [UInt8], names: [String]) -> [UInt8] {
        let text = String(decoding: html, as: UTF8.self)
        let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).flatMap {
            line in
            guard let star = line.firstIndex(of: "*"), line[..<star].hasSuffix("/") else {
                return [String(line)]
            }
            let before = line[..<star]
            let after = line[star...].dropFirst()
            let fileExtension = after.prefix { $0 != "\"" }
            return names.compactMap { name -> String? in
                let folder = name.prefix { $0 != "/" }
                guard before.hasSuffix("page/\(folder)/"), name.hasSuffix(fileExtension) else { return nil }
                return "\(before)\(name.dropFirst(folder.count + 1))\(after.dropFirst(fileExtension.count))"
            }
        }
        return Array(lines.joined(separator: "\n").utf8)
    }
}

import CFrontdeskAssets
import Domain
import FrontdeskHTTP

/// The files that are compiled into the binary: the spec and the page.
struct Asset {
    private static let contentTypes: [Substring: String] = [
        "html": "text/html; charset=utf-8", "css": "text/css; charset=utf-8",
        "js": "text/javascript; charset=utf-8",
        "svg": "image/svg+xml", "yaml": "application/yaml",
    ]
    private static let policy =
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

    private static let assets: [String: Asset] = Dictionary(
        (0...).lazy.map { frontdesk_asset_at($0)?.pointee }.prefix { $0 != nil }.compactMap { $0 }.map {
            file in
            let name = String(cString: file.name)
            return (
                name,
                Asset(name: name, bytes: Array(UnsafeBufferPointer(start: file.bytes, count: file.count)))
            )
        }
    ) { first, _ in first }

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

    /// A page that is served at several depths. It names its files relatively, so that it works under any prefix,
    /// and writes `"./` where that must lead to the root.
    static func page(_ name: String, for request: Request) throws(Problem) -> Response {
        var response: Response = try response(for: name, to: request)
        guard case .bytes(let bytes) = response.body else { return response }
        let depth: Int = request.path.utf8.count { $0 == UInt8(ascii: "/") } - 1
        let pieces: [[UInt8]] = bytes.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false)
            .map {
                $0.starts(with: "./".utf8)
                    ? Array(String(repeating: "../", count: depth).utf8) + $0 : Array($0)
            }
        response.body = .bytes(Array(pieces.joined(separator: [UInt8(ascii: "\"")])))
        return response
    }

    static func response(for name: String, to request: Request) throws(Problem) -> Response {
        guard var asset = assets[name.clipped] else { throw Problem(.notFound, "The page has no such file.") }
        if EntityTags(request).alreadyHas(asset.revision) { asset.response.status = 304 }
        return asset.response
    }
}

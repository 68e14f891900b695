import CAssets
import Domain
import HTTP

/// The files that are compiled into the binary: the spec and the page.
enum Asset {
    private static let contentTypes: [Substring: String] = [
        "html": "text/html; charset=utf-8", "css": "text/css; charset=utf-8",
        "js": "text/javascript; charset=utf-8",
        "svg": "image/svg+xml", "yaml": "application/yaml",
    ]
    private static let policy =
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

    private static let responses: [String: Response] = {
        var responses: [String: Response] = [:]
        while let asset = frontdesk_asset_at(responses.count)?.pointee {
            let name = String(cString: asset.name)
            var response = Response(
                contentType: name.split(separator: ".").last.flatMap { contentTypes[$0] }
                    ?? "application/octet-stream",
                bytes: Array(UnsafeBufferPointer(start: asset.bytes, count: asset.count)))
            response.add("Content-Security-Policy", policy)
            response.add("X-Content-Type-Options", "nosniff")
            response.add("Cache-Control", "no-cache")
            guard responses.updateValue(response, forKey: name) == nil else { break }
        }
        return responses
    }()

    static func response(for name: String) throws(Problem) -> Response {
        guard let response = responses[name.clipped] else {
            throw Problem(.notFound, "The page has no such file.")
        }
        return response
    }
}

import Foundation
import FrontdeskJSON

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// One request of the API, which can be sent any number of times.
package struct Call: Sendable {
    package enum Method: String {
        case get = "GET", post = "POST", put = "PUT", patch = "PATCH", delete = "DELETE"
    }

    let method: Method
    private let path: String
    var query: [JSON.Member]
    private let body: [JSON.Member]?
    /// A body that is not JSON.
    var file: Data?
    package var headers: [String: String] = [:]
    /// What it may take beyond the client's timeout before its reply begins.
    var extraTime: Duration = .zero
    /// For how much longer than that its reply may then fall silent.
    var silenceInBody: Duration = .zero

    /// - Parameter key: Every `POST` carries one. The other methods are safe to repeat as they are.
    package init(
        _ method: Method, _ path: String, query: [JSON.Member] = [], body: [JSON.Member]? = nil,
        key: UUID? = nil
    ) {
        self.method = method
        self.path = path
        self.query = query
        self.body = body
        if method == .post { headers["Idempotency-Key"] = (key ?? UUID()).uuidString }
    }

    /// For a call that moves a whole file, or waits for another server.
    var slow: Call {
        var call = self
        call.extraTime = .seconds(60)
        return call
    }

    func request(to root: URL, token: String?) throws -> URLRequest {
        let pairs = query.compactMap { member in
            member.value.plainText.map { "\(member.name.escaped)=\($0.escaped)" }
        }
        let base = root.absoluteString
        let target = pairs.isEmpty ? path : "\(path)?\(pairs.joined(separator: "&"))"
        guard let url = URL(string: base.dropLast(base.hasSuffix("/") ? 1 : 0) + target), root.scheme != nil,
            root.host()?.isEmpty == false
        else {
            throw URLError(.badURL)
        }
        var request = URLRequest(url: url, cachePolicy: .reloadIgnoringLocalCacheData)
        request.httpMethod = method.rawValue
        request.httpBody = file ?? body.map { Data(JSONWriter.bytes(JSON.object($0).write)) }
        if body != nil { request.setValue("application/json", forHTTPHeaderField: "Content-Type") }
        if let token = token?.trimmingCharacters(in: .whitespacesAndNewlines) {
            request.setValue("Bearer \(token)", forHTTPHeaderField: "Authorization")
        }
        for (name, value) in headers { request.setValue(value, forHTTPHeaderField: name) }
        return request
    }
}

extension String {
    private static let unreserved: CharacterSet = CharacterSet(
        charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_")

    /// As one segment of a path, or one value of a query. Dots too are escaped, so that `..` leads nowhere.
    var escaped: String { addingPercentEncoding(withAllowedCharacters: Self.unreserved) ?? "" }
}

extension JSON {
    var textsByName: [String: String] {
        (members ?? []).reduce(into: [:]) { $0[$1.name] = $1.value.plainText }
    }

    /// As a query has it, or `nil` for what a query leaves out.
    fileprivate var plainText: String? {
        switch self {
        case .string(let text), .number(let text): text
        case .bool(let flag): String(flag)
        case .array(let items): items.isEmpty ? nil : items.compactMap(\.plainText).joined(separator: ",")
        case .null, .object: nil
        }
    }
}

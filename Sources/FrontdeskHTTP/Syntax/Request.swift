package final class Request: Sendable {
    package let method: Method
    /// As it was sent, escapes and all.
    package let path: String
    /// What follows the `?`, as it was sent.
    package let query: String
    /// From the target if that is a whole URL, or else from `Host`. It holds only characters of a host and port.
    package let host: String?
    package let headers: Headers
    package let body: [UInt8]

    let isHTTP10: Bool

    init(_ line: RequestLine, host: String?, headers: Headers) {
        method = line.method
        path = line.path
        query = line.query
        isHTTP10 = line.isHTTP10
        self.host = host
        self.headers = headers
        body = []
    }

    init(_ head: Request, body: [UInt8]) {
        method = head.method
        path = head.path
        query = head.query
        isHTTP10 = head.isHTTP10
        host = head.host
        headers = head.headers
        self.body = body
    }

    /// RFC 9112, section 9.3.
    var keepsAlive: Bool {
        let options = headers.list("connection")
        return !options.contains("close") && (!isHTTP10 || options.contains("keep-alive"))
    }

    var expectsContinue: Bool { !isHTTP10 && headers.list("expect").contains("100-continue") }
}

package enum Method: String, CaseIterable, Sendable {
    case get = "GET"
    case head = "HEAD"
    case post = "POST"
    case put = "PUT"
    case patch = "PATCH"
    case delete = "DELETE"
    case options = "OPTIONS"
    /// Any other, for which there is no route.
    case other = "OTHER"

    package var isReadOnly: Bool { self == .get || self == .head || self == .options }
}

/// Why a request was turned away before it could be handled.
package struct ProtocolError: Error, Equatable {
    package let status: Int
    /// A sentence for whoever wrote the client.
    package let detail: String

    init(_ detail: String, status: Int = 400) {
        self.status = status
        self.detail = detail
    }

    package static let overloaded = ProtocolError(
        "The server has no room for this request. Try again shortly.", status: 503)
    static let timedOut = ProtocolError(
        "The request did not arrive in full in time. Send it again.", status: 408)
}

import FrontdeskBytes

package struct Response: Sendable {
    /// Sends a piece of a stream, waiting while the client is behind. `false` once the client is gone.
    /// It empties the piece first, so that a stalled stream holds only what the server counts.
    package typealias Write = (inout [UInt8]) async -> Bool

    package enum Body: Sendable {
        case bytes([UInt8])
        /// Lasts until the closure returns, and then the connection closes. Cancelled if the client leaves.
        /// If it throws, the body is left without its last chunk, which tells the client that it is not whole.
        case stream(@Sendable (Write) async throws -> Void)
        /// No reply at all: the connection just closes.
        case dropped
    }

    package var status: Int
    package var body: Body
    /// By default a reply is for its caller alone, who must ask again before reusing it.
    package var cacheControl: StaticString = "private, no-cache"
    private var headers: [(name: StaticString, value: String)] = []

    package init(status: Int, body: Body = .bytes([])) {
        self.status = status
        self.body = body
        headers.reserveCapacity(4)
    }

    package init(status: Int = 200, contentType: String, bytes: [UInt8]) {
        self.init(status: status, body: .bytes(bytes))
        add("Content-Type", contentType)
    }

    /// Control characters in `value` become spaces, so no value can start a header of its own.
    package mutating func add(_ name: StaticString, _ value: String) {
        headers.append((name, value))
    }

    /// Appends everything but a stream's pieces.
    /// - Parameter request: `nil` when it could not be read.
    func encode(answering request: Request?, keepsAlive: Bool, dateLine: String, to output: inout ByteWriter)
    {
        if status == 200 {
            output.put("HTTP/1.1 200 OK\r\n")
        } else {
            output.put("HTTP/1.1 ")
            output.put(number: status)
            output.put(" ")
            output.put(text: Self.phrase(for: status))
            output.put("\r\n")
        }
        output.put(text: dateLine)
        for var header in headers {
            output.put(header.name)
            output.put(": ")
            header.value.withUTF8 { value in
                if value.allSatisfy(\.isFieldContent) { return output.put(piece: value) }
                output.put(bytes: value.map { $0.isFieldContent ? $0 : UInt8(ascii: " ") })
            }
            output.put("\r\n")
        }
        output.put("Cache-Control: ")
        output.put(cacheControl)
        output.put("\r\n")
        if !keepsAlive {
            output.put("Connection: close\r\n")
        } else if request?.isHTTP10 == true {
            output.put("Connection: keep-alive\r\n")
        }
        switch body {
        case .bytes(let bytes) where status != 204 && status != 304:
            output.put("Content-Length: ")
            output.put(number: bytes.count)
            output.put("\r\n\r\n")
            if request?.method != .head { output.put(bytes: bytes) }
        case .stream where request?.isHTTP10 == false: output.put("Transfer-Encoding: chunked\r\n\r\n")
        case .bytes, .stream, .dropped: output.put("\r\n")
        }
    }

    package static func phrase(for status: Int) -> String {
        switch status {
        case 200: "OK"
        case 201: "Created"
        case 202: "Accepted"
        case 204: "No Content"
        case 304: "Not Modified"
        case 400: "Bad Request"
        case 401: "Unauthorized"
        case 403: "Forbidden"
        case 404: "Not Found"
        case 405: "Method Not Allowed"
        case 408: "Request Timeout"
        case 409: "Conflict"
        case 412: "Precondition Failed"
        case 413: "Content Too Large"
        case 414: "URI Too Long"
        case 422: "Unprocessable Content"
        case 429: "Too Many Requests"
        case 431: "Request Header Fields Too Large"
        case 500: "Internal Server Error"
        case 501: "Not Implemented"
        case 502: "Bad Gateway"
        case 503: "Service Unavailable"
        case 504: "Gateway Timeout"
        case 505: "HTTP Version Not Supported"
        case 507: "Insufficient Storage"
        default: "Status \(status)"
        }
    }
}

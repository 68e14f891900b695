/// The first line of a request (RFC 9112, section 3).
struct RequestLine {
    let method: Method
    let path: String
    let query: String
    /// The host in a target that is a whole URL.
    let authority: String?
    let isHTTP10: Bool

    init(_ line: ByteSlice) throws(ProtocolError) {
        let name = line.prefix(while: \.isToken)
        let space = UInt8(ascii: " ")
        guard let last = line.lastIndex(of: space), last > name.endIndex + 1, line[name.endIndex] == space
        else {
            throw Self.malformed
        }
        var target = line[name.endIndex + 1..<last]
        guard target.allSatisfy({ $0 > space && $0 != 0x7F }) else {
            throw ProtocolError("The URL holds a space or a control character. Escape it, like %20.")
        }
        method = name.is("GET") ? .get : Method(rawValue: name.text) ?? .other
        isHTTP10 = try Self.isHTTP10(line[(last + 1)...])
        let isPath =
            target.first == UInt8(ascii: "/") || (method == .options && target.is("*"))
        authority = isPath ? nil : try Self.removeOrigin(from: &target)
        let rawPath = target[..<target.index(ofFirst: "?")]
        path = rawPath.isEmpty ? "/" : rawPath.text
        query = rawPath.count == target.count ? "" : target[(rawPath.endIndex + 1)...].text
    }

    static let malformed = ProtocolError(
        "This is not a request line like `GET /health HTTP/1.1`, in plain HTTP.")

    private static func isHTTP10(_ version: ByteSlice) throws(ProtocolError) -> Bool {
        guard version.count == 8, version.prefix(5).is("HTTP/"), let minor = version.last, minor.isDigit,
            case let major = version[version.startIndex + 5], major.isDigit,
            version[version.startIndex + 6] == UInt8(ascii: ".")
        else { throw malformed }
        guard major == UInt8(ascii: "1") else {
            throw ProtocolError("Use HTTP/1.1 or HTTP/1.0.", status: 505)
        }
        return minor == UInt8(ascii: "0")
    }

    private static func removeOrigin(from target: inout ByteSlice) throws(ProtocolError) -> String {
        let start = target.prefix(8).text.lowercased().utf8
        guard let scheme = ["http://", "https://"].first(where: { start.starts(with: $0.utf8) }) else {
            throw ProtocolError("The target must be a path that starts with `/`, or a whole http URL.")
        }
        let host = target.dropFirst(scheme.utf8.count).prefix {
            $0 != UInt8(ascii: "/") && $0 != UInt8(ascii: "?")
        }
        guard !host.isEmpty else { throw ProtocolError("The target's URL has no host.") }
        target = target[host.endIndex...]
        return host.text
    }
}

extension Request {
    enum Framing {
        case length(Int)
        case chunked
    }

    convenience init(_ line: RequestLine, _ headers: Headers) throws(ProtocolError) {
        let (hostField, hostCount) = headers.search(for: "host")
        guard hostCount == 1 || (hostCount == 0 && line.isHTTP10) else {
            throw ProtocolError("Send exactly one Host header.")
        }
        var host = line.authority ?? hostField ?? ""
        guard host.utf8.count <= 261, host.withUTF8({ $0.allSatisfy(\.isHost) }) else {
            throw ProtocolError("The Host must be a name or an address, with an optional port.")
        }
        self.init(line, host: host.isEmpty ? nil : host, headers: headers)
    }

    /// Refuses whatever two servers in a row could read differently (RFC 9112, section 6).
    func framing() throws(ProtocolError) -> Framing {
        let length = headers["content-length"]
        if headers["transfer-encoding"] != nil {
            guard length == nil else {
                throw ProtocolError("Send Content-Length or Transfer-Encoding, not both.")
            }
            guard !isHTTP10 else {
                throw ProtocolError("HTTP/1.0 has no Transfer-Encoding. Use Content-Length.")
            }
            let codings = headers.list("transfer-encoding")
            guard codings == ["chunked"] else {
                // Unless chunked is last, the body has no known end (RFC 9112, section 6.3).
                let isUnknown = codings.last == "chunked" && codings.contains { $0 != "chunked" }
                throw ProtocolError(
                    "The only Transfer-Encoding is one `chunked`.", status: isUnknown ? 501 : 400)
            }
            return .chunked
        }
        guard let length else { return .length(0) }
        guard !length.isEmpty, length.utf8.allSatisfy(\.isDigit) else {
            throw ProtocolError("Content-Length must be one whole number, given once.")
        }
        return .length(Int(length) ?? .max)
    }
}

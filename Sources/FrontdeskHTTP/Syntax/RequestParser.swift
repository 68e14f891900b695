/// Turns a connection's bytes into requests. However the bytes are split, the result is the same.
package struct RequestParser {
    package enum Output: Sendable {
        /// A request whose body is still to come. It can be refused before that is read.
        case head(Request)
        case request(Request)
    }

    private static let requestLineLimit: Int = 8 << 10
    package static let headerLimit: Int = 32 << 10

    private enum State {
        case requestLine
        case headers(RequestLine)
        case body(Request)
    }

    private var state: State = .requestLine
    private var input: LineBuffer = LineBuffer()
    private var nameLengths: Headers.NameLengths = Headers.NameLengths()
    private var decoder: BodyDecoder = BodyDecoder()

    package init() {}

    /// Whether no part of a next request has arrived.
    package var isIdle: Bool { if case .requestLine = state { input.count == 0 } else { false } }

    /// The request whose body is being read, or could not be.
    var head: Request? { if case .body(let head) = state { head } else { nil } }

    /// The memory held for requests that have not been handed out.
    var bufferedByteCount: Int { input.count + decoder.byteCount }

    package mutating func feed(_ bytes: some Collection<UInt8>) { input.append(bytes) }

    /// `nil` when more bytes are needed. After an error the stream has lost its framing, and must be closed.
    /// - Parameter bodyLimit: The most bytes that may follow a head. It is asked once for each request with a body.
    package mutating func next(bodyLimit: (_ head: Request) -> Int) throws(ProtocolError) -> Output? {
        while true {
            switch state {
            case .requestLine:
                guard try readRequestLine() else { return nil }
            case .headers(let line):
                guard let headers = try readHeaders() else { return nil }
                let request = try Request(line, headers)
                state = .body(request)
                decoder = try BodyDecoder(request.framing(), limit: bodyLimit(request))
                guard decoder.isDone else { return .head(request) }
                state = .requestLine
                return .request(request)
            case .body(let head):
                guard let body = try decoder.read(from: &input) else { return nil }
                state = .requestLine
                return .request(Request(head, body: body))
            }
        }
    }

    /// Also skips an empty line before it, as RFC 9112, section 2.2 asks.
    private mutating func readRequestLine() throws(ProtocolError) -> Bool {
        // Answers a TLS handshake now, rather than waiting for a line that never ends.
        guard let first = input.first else { return false }
        guard first.isToken || first == .carriageReturn || first == .lineFeed else {
            throw RequestLine.malformed
        }
        guard let line = try input.nextLine(limit: Self.requestLineLimit, or: Self.targetTooLong) else {
            return false
        }
        if !line.isEmpty { state = .headers(try input.with(line, RequestLine.init)) }
        input.discardLines()
        return true
    }

    private mutating func readHeaders() throws(ProtocolError) -> Headers? {
        while let line = try input.nextLine(
            limit: Self.headerLimit - input.keptCount, or: Self.headersTooLong)
        {
            guard !line.isEmpty else {
                return Headers(lines: input.takeLines(), nameLengths: exchange(&nameLengths, with: .init()))
            }
            nameLengths.insert(try input.with(line, Headers.nameLength))
        }
        return nil
    }

    private static let targetTooLong: ProtocolError = ProtocolError(
        "The request line is over 8 KiB. Shorten the URL.", status: 414)
    static let headersTooLong: ProtocolError = ProtocolError(
        "The headers are over 32 KiB. Send fewer or shorter ones.", status: 431)
}

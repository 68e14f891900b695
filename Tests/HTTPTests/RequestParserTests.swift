import FrontdeskHTTP
import TestSupport
import Testing

private let post = "POST / HTTP/1.1\r\nHost: h\r\n"
private let chunked = post + "Transfer-Encoding: chunked\r\n\r\n"
private func filler(_ count: Int) -> String { String(repeating: "a", count: count) }

private let accepted: [(String, String)] = [
    ("GET /a?b=c HTTP/1.1\r\nhOsT:  h:1 \r\n\r\n", "GET h:1 /a b=c "),
    ("\r\nGET / HTTP/1.0\r\n\r\n", "GET - /  "),
    ("GET / HTTP/1.1\nHost: h\n\n", "GET h /  "),
    ("GET HTTP://other:9?q HTTP/1.1\r\nHost: h\r\n\r\n", "GET other:9 / q "),
    (
        "BREW / HTTP/1.1\r\nHost: h\r\nUpgrade: h2c\r\nConnection: Upgrade, HTTP2-Settings\r\n\r\n",
        "OTHER h /  "
    ),
    (post + "\r\n", "POST h /  "),
    ("DELETE / HTTP/1.1\r\nHost: h\r\nContent-Length: 005\r\n\r\nhello", "DELETE h /  hello"),
    (chunked + "2;x=\"y\"\r\nhe\r\nA\r\nllo\r\nworld\r\n0\r\nSum: 1\r\n\r\n", "POST h /  hello\r\nworld"),
    ("GET /\(filler(8192 - 14)) HTTP/1.0\r\n\r\n", "GET - /\(filler(8192 - 14))  "),
]

private let refused: [(String, Int)] = [
    ("GET / HTTP/1.1\r\n\r\n", 400), (post + "Host: h\r\n\r\n", 400),
    ("GET / HTTP/1.1\r\nHost: a\"b\r\n\r\n", 400),
    ("GET /a b HTTP/1.1\r\n", 400), ("GET /\r\n", 400), ("GET a HTTP/1.1\r\n", 400),
    ("GET / HTTP/2.0\r\n", 505), ("\u{16}\u{3}\u{1}", 400),
    (post + "A : b\r\n", 400), (post + "A: b\r\n c\r\n", 400), (post + "A: b\rc\r\n", 400),
    (post + "A: \0\r\n", 400), (post + ": b\r\n", 400),
    (post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\n", 400),
    (post + "Content-Length: +1\r\n\r\n", 400),
    (post + "Content-Length:\r\n\r\n", 400),
    (post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n", 400),
    (post + "Transfer-Encoding: gzip, chunked\r\n\r\n", 501),
    (post + "Transfer-Encoding: chunked, chunked\r\n\r\n", 400),
    ("POST / HTTP/1.0\r\nTransfer-Encoding: chunked\r\n\r\n", 400),
    (chunked + "0x1\r\n", 400), (chunked + "-1\r\n", 400), (chunked + "1\na\r\n", 400),
    (chunked + "1\r\nab\r\n", 400), (chunked + "1;a\rb\r\n", 400),
    (chunked + "0\r\nGET / HTTP/1.1\r\n", 400), (chunked + "100001\r\n", 413),
    (chunked + "FFFFFFFFFFFFFFFFF\r\n", 413),
    (post + "Content-Length: 1048577\r\n\r\n", 413),
    (post + "Content-Length: 99999999999999999999\r\n\r\n", 413),
    ("GET /\(filler(8192 - 13)) HTTP/1.0\r\n\r\n", 414), (post + "A: \(filler(32 << 10))", 431),
]

struct RequestParserTests {
    /// A line for each request, and the status of a refusal.
    func transcript(_ pieces: [ArraySlice<UInt8>]) -> [String] {
        var (parser, lines) = (RequestParser(), [String]())
        do {
            for piece in pieces {
                parser.feed(piece)
                while let event = try parser.next(bodyLimit: { _ in 1 << 20 }) {
                    guard case .request(let request) = event else { continue }
                    let body = String(decoding: request.body, as: UTF8.self)
                    lines.append(
                        "\(request.method.rawValue) \(request.host ?? "-") \(request.path) \(request.query) \(body)"
                    )
                }
            }
        } catch {
            lines.append("\(error.status)")
        }
        return lines
    }

    @Test(arguments: (accepted + refused.map { ($0, "\($1)") }).indices)
    func wholeOrAByteAtATime(index: Int) {
        let (text, expected) = (accepted + refused.map { ($0, "\($1)") })[index]
        let bytes = Array(text.utf8)
        #expect(transcript([bytes[...]]) == [expected], "\(text.prefix(99))")
        #expect(transcript(bytes.indices.map { bytes[$0...$0] }) == [expected], "\(text.prefix(99))")
    }

    @Test func anySplitOfAnyPipelineGivesTheSame() throws {
        var random = SeededRandom(seed: 3)
        for round in 0..<600 {
            let requests = (0..<4).map { _ in random.pick(accepted.dropLast()) }
            var bytes = Array(requests.map(\.0).joined().utf8)
            let isDamaged = round.isMultiple(of: 2)
            if isDamaged { bytes[random.int(0...bytes.count - 1)] = random.pick(Array("\r\n :0\0".utf8)) }
            let cuts = ([0, bytes.count] + (0..<6).map { _ in random.int(0...bytes.count) }).sorted()
            let expected = isDamaged ? transcript([bytes[...]]) : requests.map(\.1)
            try #require(transcript(zip(cuts, cuts.dropFirst()).map { bytes[$0..<$1] }) == expected)
        }
    }
}

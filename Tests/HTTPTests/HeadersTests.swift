import FrontdeskHTTP
import Testing

struct HeadersTests {
    func request(_ head: some Sequence<UInt8>) -> Request? {
        var parser = RequestParser()
        parser.feed("GET / HTTP/1.0\r\n".utf8 + Array(head) + "\r\n".utf8)
        return if case .request(let request)? = try? parser.next(bodyLimit: { _ in 0 }) { request } else {
            nil
        }
    }

    @Test(arguments: [
        ("ORIGIN: \t a:b \r\n", "a:b"), ("Origin:a\nX: y\r\norigin: b\r\n", "a, b"), ("Origin:\r\n", ""),
        ("Accept: a\r\nOrigins: b\r\nOrigi: c\r\n", nil), ("Accept: a\r\nA:Origin: b\r\nO:igin: c\r\n", nil),
        ("Origin\(String(repeating: "n", count: 64)): a\r\n", nil),
    ])
    func aFieldIsFoundByItsWholeName(head: String, expected: String?) throws {
        #expect(try #require(request(head.utf8)).headers["origin"] == expected)
    }

    @Test func namesAndHostsTakeTheCharactersOfTheirRFCs() {
        func marks(allowedBetween before: String, _ after: String) -> String {
            let allowed = (UInt8.min ... .max).filter { request(before.utf8 + [$0] + after.utf8) != nil }
            #expect(allowed.count(where: \.isAlphanumeric) == 62)
            return String(decoding: allowed.filter { !$0.isAlphanumeric }, as: UTF8.self)
        }
        #expect(marks(allowedBetween: "", "a: b\r\n").drop { $0 == "\n" } == "!#$%&'*+-.^_`|~")
        #expect(marks(allowedBetween: "Host: a", "b\r\n") == "!$%&'()*+,-.:;=[]_~")
    }

    @Test func headersThatFillTheLimitMayEndInALineThatIsSplit() throws {
        var parser = RequestParser()
        let value = String(repeating: "a", count: RequestParser.headerLimit - 4)
        parser.feed("GET / HTTP/1.0\r\nA: \(value)\r\n\r".utf8)
        #expect(try parser.next(bodyLimit: { _ in 0 }) == nil)
        parser.feed("\n".utf8)
        #expect(try parser.next(bodyLimit: { _ in 0 }) != nil)
    }
}

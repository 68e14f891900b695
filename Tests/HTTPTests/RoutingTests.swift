import FrontdeskHTTP
import Testing

struct RoutingTests {
    @Test(arguments: [
        (Method.get, "/", "root []"), (.head, "/events/", "list []"), (.get, "/events/next", "next []"),
        (.get, "/%65vents", "list []"),
        (.get, "/events/a%2Fb+c", #"one ["a/b+c"]"#), (.get, "/events/%zz", "malformed"),
        (.get, "/events/%FF", "malformed"),
        (.put, "/events", "GET HEAD POST"), (.get, "/events//", "none"), (.get, "//events", "none"),
        (.get, "/events/1/2", "none"),
        (.get, "/files/a", #"file ["a"]"#), (.get, "/files/a/b%20c/d", #"file ["a/b c/d"]"#),
        (.get, "/files", "none"), (.get, "/files/a/%zz", "malformed"),
    ])
    func matching(method: Method, path: String, expected: String) {
        let router = Router([
            (.get, "/"), (.get, "/events"), (.get, "/events/{id}"), (.get, "/events/next"),
            (.post, "/events"), (.get, "/files/{path...}"),
        ])
        let names = ["root", "list", "one", "next", "create", "file"]
        let found =
            switch router.match(method, path) {
            case .found(let route, let parameters): "\(names[route]) \(parameters)"
            case .methodNotAllowed(let allowed): allowed.map(\.rawValue).joined(separator: " ")
            case .notFound: "none"
            case .malformed: "malformed"
            }
        #expect(found == expected)
    }

    @Test func pairsAreSplitBeforeTheyAreUnescaped() throws {
        let pairs = try URLEncoding.pairs(in: Array("a=b+%26%3D=c&&d&%C3%A9=".utf8))
        #expect(pairs.map(\.name) == ["a", "d", "é"] && pairs.map(\.value) == ["b &==c", nil, ""])
        #expect(throws: URLEncoding.Fault.self) { try URLEncoding.pairs(in: Array("a=100%".utf8)) }
        #expect(URLEncoding.encode("é &+\n~") == "%C3%A9%20%26%2B%0A~")
    }

    @Test func aURLIsTakenApart() throws {
        let url = try #require(AbsoluteURL("HTTPS://u:p@Example.com:443/a/b/?c"))
        #expect(
            [url.origin, url.credentials, url.path, url.query] == [
                "https://example.com", "u:p@", "/a/b", "c",
            ])
        #expect(AbsoluteURL("http://[::1]:8080")?.hostName == "[::1]")
        #expect(
            ["ftp://a", "http://", "http://a:99999", "http://a/\"", "a.com"].compactMap(AbsoluteURL.init)
                .isEmpty)
    }
}

import Domain
import FrontdeskBytes
import FrontdeskHTTP

/// The preconditions of RFC 9110, section 13.1. Our tags hold no comma, so splitting at commas is enough.
///
/// A weak tag counts as the strong one, in `If-Match` too. Ours stand for a revision and are all strong,
/// so a weak one is only what a compressing proxy has made of it.
struct EntityTags: Sendable {
    private let ifMatch: [String]?
    private let ifNoneMatch: [String]?

    init(_ request: Request) {
        ifMatch = request.unescapedItems(of: "if-match")
        ifNoneMatch = request.unescapedItems(of: "if-none-match")
    }

    var isConditional: Bool { ifMatch != nil || ifNoneMatch != nil }

    func expects(_ revision: String) -> Bool { ifMatch.map { Self.match($0, revision) } ?? true }
    func alreadyHas(_ revision: String) -> Bool { ifNoneMatch.map { Self.match($0, revision) } ?? false }

    static func revision(of bytes: [UInt8]) -> String {
        SHA256.digest(bytes).prefix(8).reduce(0) { $0 << 8 | UInt64($1) }.shortHex
    }

    static func tag(_ revision: String) -> String { "\"" + revision + "\"" }

    private static func match(_ tags: [String], _ revision: String) -> Bool {
        tags.contains { $0 == "*" || $0 == tag(revision) || $0 == "W/" + tag(revision) }
    }
}

extension Request {
    /// The items of a header in which no `%` of ours stands. Apple's generated clients percent-encode values.
    func unescapedItems(of name: StaticString) -> [String]? {
        headers[name].map {
            (URLEncoding.decode($0.utf8, plusIsSpace: false) ?? $0).items(separatedBy: ",").map(\.clipped)
        }
    }
}

import Domain
import FrontdeskBytes
import FrontdeskHTTP

/// The preconditions of RFC 9110, section 13.1. Our tags hold no comma, so splitting at commas is enough.
///
/// A weak tag counts as the strong one, in `If-Match` too. Ours stand for a revision and are all strong,
/// so a weak one is only what a compressing proxy has made of it.
///
/// A tag is a revision. Where the reply also depends on the options, as a local time does, a `~` and a digest of those
/// follow. A cached copy must match both, while a write needs only the revision: another zone is nobody's edit.
struct EntityTags: Sendable {
    private let ifMatch: [String]?
    private let ifNoneMatch: [String]?

    init(_ request: Request) {
        ifMatch = request.unescapedItems(of: "if-match")
        ifNoneMatch = request.unescapedItems(of: "if-none-match")
    }

    var isConditional: Bool { ifMatch != nil || ifNoneMatch != nil }

    func expects(_ revision: String) -> Bool { ifMatch.map { Self.haveRevision($0, revision) } ?? true }
    func allowsWrite(at revision: String) -> Bool {
        expects(revision) && !Self.haveRevision(ifNoneMatch ?? [], revision)
    }

    func alreadyHas(tag: String) -> Bool {
        ifNoneMatch?.contains { $0 == "*" || $0 == tag || $0 == "W/" + tag } ?? false
    }

    static func revision(of bytes: [UInt8]) -> String {
        SHA256.digest(bytes).prefix(8).reduce(0) { $0 << 8 | UInt64($1) }.shortHex
    }

    static func tag(_ revision: String, under circumstances: UInt64? = nil) -> String {
        guard let circumstances else { return "\"" + revision + "\"" }
        var tag = "\""
        tag.reserveCapacity(64)
        for part in [revision, "~", circumstances.shortHex, "\""] { tag += part }
        return tag
    }

    private static func haveRevision(_ tags: [String], _ revision: String) -> Bool {
        tags.contains { given in
            let strong = given.dropFirst(given.hasPrefix("W/") ? 2 : 0)
            return given == "*" || strong == tag(revision) || strong.hasPrefix("\"\(revision)~")
        }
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

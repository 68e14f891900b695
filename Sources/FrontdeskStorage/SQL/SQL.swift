#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A statement, with parameters written `?1`, `?2` and so on. It is hashed once, to be found quickly.
struct SQL: Hashable, ExpressibleByStringInterpolation {
    let text: String
    private let digest: Int

    init(stringLiteral text: String) {
        self.text = text
        digest = text.hashValue
    }

    func mentions(_ name: String) -> Bool {
        text.withCString { text in name.withCString { strstr(text, $0) != nil } }
    }

    func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

/// A statement, with parameters written `?1`, `?2` and so on. It is hashed once, to be found quickly.
struct SQL: Hashable, ExpressibleByStringInterpolation {
    let text: String
    /// The table that it keeps to, if it says so. New rows of other tables need not be sent before it.
    let onlyTable: String?
    private let digest: Int

    init(stringLiteral text: String) { self.init(text, onlyTable: nil) }

    init(_ text: String, onlyTable: String?) {
        self.text = text
        self.onlyTable = onlyTable
        digest = text.hashValue
    }

    func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

/// The words of one language, by their keys.
package struct Language: Sendable {
    /// Like `de`.
    package let code: String
    package let words: [String: String]

    package init(code: String, words: [String: String]) {
        self.code = code
        self.words = words
    }

    /// For a key whose value lists the words that people use for one thing, with `|` between them.
    package func alternatives(_ key: String) -> [String] {
        words[key]?.split(separator: "|").map(String.init) ?? []
    }
}

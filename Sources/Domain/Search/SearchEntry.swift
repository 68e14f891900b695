/// What a store keeps of a resource in order to search it: its folded words and its tags.
package struct SearchEntry: Sendable {
    /// They are sorted, and none is the start of another, since whatever finds the shorter finds the longer.
    let terms: [ArraySlice<UInt8>]

    package init(_ texts: [String], tags: [String]) { self.init(Self.terms(of: texts, tags: tags)) }

    init(_ unsorted: [ArraySlice<UInt8>]) {
        var terms: [ArraySlice<UInt8>] = []
        terms.reserveCapacity(unsorted.count)
        for term in unsorted.sorted(by: { $0.lexicographicallyPrecedes($1) }) {
            if let last = terms.last, term.starts(with: last) { terms.removeLast() }
            terms.append(term)
        }
        self.terms = terms
    }

    /// The terms in one string, such as ` 101AnnaYoga`.
    package var text: String { text(separator: "") }

    /// A term starts with a capital, or with a space if it cannot. A database finds a pattern about three
    /// times as quickly if its first character is rare, which a space before every word would not be.
    func text(separator: String) -> String {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(terms.reduce(0) { $0 + $1.count + 2 })
        for term in terms {
            if !bytes.isEmpty { bytes += separator.utf8 }
            if let first = term.first, (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(first) {
                bytes.append(first - 0x20)
                bytes += term.dropFirst()
            } else {
                bytes.append(UInt8(ascii: " "))
                bytes += term
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    static func terms(of texts: [String], tags: [String]) -> [ArraySlice<UInt8>] {
        let folded = FoldedText(texts)
        let spelledOut = folded.hasUmlauts ? FoldedText(texts, spellingOutUmlauts: true).joinedWords : []
        return folded.joinedWords + spelledOut + tags.map(term)
    }

    /// A tag matches only as a whole, so its term has an end. In hexadecimal it holds no word and no wildcard.
    static func term(ofTag tag: String) -> ArraySlice<UInt8> {
        let digits = tag.tagKey.utf8.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }
        return ArraySlice("#\(digits.joined());".utf8)
    }
}

import Domain

/// What the search index holds of a row: hashes of its tags, and of its words' first bytes at a few lengths.
///
/// So a query looks up whole tokens, which both engines do quickly, and the index keeps no readable trace of a
/// row that is deleted. It may name a row that does not match, but never misses one.
struct SearchTokens {
    /// A Chinese or Japanese character is three bytes.
    private static let lengths: [Int] = [3, 4, 6, 8, 11, 16]
    private static let unspacedLengths: [Int] = [3, 6]
    /// A row with more has only `overflow`, which every query asks for too. That bounds the cost of a write.
    private static let limit: Int = 512
    static let overflow: String = "overflow"

    private var hashes: Set<UInt32> = []

    init(of resource: some Searchable) {
        FoldedText(resource.searchedTexts).forEachWord(limit: 16) { word, isUnspaced in
            for length in isUnspaced ? Self.unspacedLengths : Self.lengths where length <= word.count {
                add(word.prefix(length))
            }
            return hashes.count <= Self.limit
        }
        for tag in resource.tags { add(tagKey: tag.tagKey) }
    }

    /// Those that a row must have. A word of one or two letters gives none.
    init(for search: Search) {
        search.text.forEachWord(limit: 16) { word, isUnspaced in
            let length: Int? = (isUnspaced ? Self.unspacedLengths : Self.lengths).last { $0 <= word.count }
            if let length { add(word.prefix(length)) }
            return hashes.count < 2 * Search.wordLimit
        }
        for key in search.tagKeys { add(tagKey: key) }
    }

    var isEmpty: Bool { hashes.isEmpty }

    /// Six letters for each, with spaces between.
    var text: String {
        guard hashes.count <= Self.limit else { return Self.overflow }
        return String(unsafeUninitializedCapacity: 7 * hashes.count) { bytes in
            for (place, hash) in hashes.enumerated() {
                var rest: UInt32 = hash
                for offset in 0..<6 {
                    bytes[7 * place + offset] = UInt8(ascii: "a") + UInt8(rest % 26)
                    rest /= 26
                }
                bytes[7 * place + 6] = UInt8(ascii: " ")
            }
            return max(7 * hashes.count - 1, 0)
        }
    }

    private mutating func add(tagKey: String) { add(Array("#\(tagKey)".utf8)[...]) }

    /// FNV-1a, cut to what six letters hold.
    private mutating func add(_ bytes: ArraySlice<UInt8>) {
        hashes.insert(bytes.reduce(2_166_136_261) { ($0 ^ UInt32($1)) &* 16_777_619 } % 308_915_776)
    }
}

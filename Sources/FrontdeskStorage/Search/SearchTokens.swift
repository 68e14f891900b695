import Domain

/// What the search index holds of a row: hashes of its tags, and of its words' first bytes at a few lengths.
///
/// So a query looks up whole tokens, which both engines do quickly, and the index keeps no readable trace of a
/// row that is deleted. It may name a row that does not match, but never misses one.
struct SearchTokens {
    /// A Chinese or Japanese character is three bytes.
    private static let lengths: [Int] = [3, 4, 6, 8, 11, longest]
    private static let longest: Int = 16
    private static let unspacedLengths: [Int] = [3, 6]
    /// A row with more has only `overflow`, which every query asks for too. That bounds the cost of a write.
    private static let limit: Int = 512
    static let overflow: String = "overflow"

    /// In order, with none twice.
    private var hashes: [UInt32] = []

    init(of resource: some Searchable) {
        hashes.reserveCapacity(64)
        FoldedText(resource.searchedTexts).forEachWord(limit: Self.longest) { word, isUnspaced in
            for length in isUnspaced ? Self.unspacedLengths : Self.lengths {
                guard length <= word.count else { break }
                add(word.prefix(length))
            }
        }
        finish(addingTags: resource.tags.map(\.tagKey))
    }

    /// Those that a row must have. A word of one or two letters gives none.
    init(for search: Search) {
        search.text.forEachWord(limit: Self.longest) { word, isUnspaced in
            let length: Int? = (isUnspaced ? Self.unspacedLengths : Self.lengths).last { $0 <= word.count }
            if let length, hashes.count < 2 * Search.wordLimit { add(word.prefix(length)) }
        }
        finish(addingTags: search.tagKeys)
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

    private mutating func finish(addingTags keys: [String]) {
        for key in keys { add("#\(key)".utf8) }
        hashes.sort()
        var previous: UInt32?
        hashes.removeAll { exchange(&previous, with: $0) == $0 }
    }

    /// FNV-1a, cut to what six letters hold.
    private mutating func add(_ bytes: some Sequence<UInt8>) {
        hashes.append(bytes.reduce(2_166_136_261) { ($0 ^ UInt32($1)) &* 16_777_619 } % 308_915_776)
    }
}

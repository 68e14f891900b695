extension String {
    /// Only its letters and digits, as a search compares them. Words that people count as the same are then equal.
    package var foldedKey: String {
        String(decoding: FoldedText([clipped], spellingOutUmlauts: true).bytes, as: UTF8.self)
    }
}

/// The words of some texts, with their letters folded as a search compares them.
///
/// A word is a run of letters and digits. A run in a script that is written without spaces is a word of its own.
struct FoldedText {
    struct Word {
        var range: Range<Int>
        let isUnspaced: Bool
        /// What ties it to the word before it.
        let link: Link?
    }

    enum Link {
        /// A hyphen or an apostrophe, as in Anne-Sophie and O'Neill.
        case compound
        /// What stands between the groups of a telephone number.
        case number
    }

    /// Shorter groups of digits, such as 10-12, are not taken for one number.
    private static let shortestNumber: Int = 7
    /// In bytes. Without it, a chain of linked words would grow with the square of its length.
    private static let joinLimit: Int = 24

    /// The words in UTF-8, with nothing between them.
    private(set) var bytes: [UInt8] = []
    private(set) var words: [Word] = []
    /// Whether a letter has a second spelling, as ü has ue.
    private(set) var hasUmlauts: Bool = false
    private let spellsOutUmlauts: Bool

    init(_ texts: [String], spellingOutUmlauts: Bool = false) {
        spellsOutUmlauts = spellingOutUmlauts
        bytes.reserveCapacity(texts.reduce(0) { $0 + $1.utf8.count })
        words.reserveCapacity(bytes.capacity / 4)
        for text in texts { append(text.composedScalars) }
    }

    /// Each word, joined with those that are linked to it. O'Neill gives `oneill` and `neill`.
    var joinedWords: [ArraySlice<UInt8>] {
        words.indices.map { index in
            let word = words[index].range
            var end = word.upperBound
            var isCompound = false
            for next in words[(index + 1)...] {
                guard let link = next.link, end - word.lowerBound < Self.joinLimit else { break }
                end = next.range.upperBound
                isCompound = isCompound || link == .compound
            }
            let joined = word.lowerBound..<end
            return bytes[isCompound || joined.count >= Self.shortestNumber ? joined : word]
        }
    }

    /// The words in scripts with spaces. The groups of a telephone number are one.
    var spacedWordsWithNumbersJoined: [ArraySlice<UInt8>] {
        var ranges: [Range<Int>] = []
        for word in words where !word.isUnspaced {
            let start = word.link == .number ? ranges.popLast()?.lowerBound : nil
            ranges.append((start ?? word.range.lowerBound)..<word.range.upperBound)
        }
        return ranges.map { bytes[$0] }
    }

    private mutating func append(_ scalars: [Unicode.Scalar]) {
        let firstWord = words.count
        var gap: Range<Int> = 0..<0
        for (index, scalar) in scalars.enumerated() {
            let isInWord = gap.isEmpty && words.count > firstWord
            let start = bytes.count
            switch scalar.role {
            case .ignored: continue
            case .separator:
                gap = (gap.isEmpty ? index : gap.lowerBound)..<index + 1
                continue
            case .mark:
                guard isInWord else { continue }
                bytes += scalar.utf8
            case .letter(let isUnspaced):
                append(letter: scalar)
                guard !isInWord || words.last?.isUnspaced != isUnspaced else { break }
                let mayLink = words.count > firstWord && !isUnspaced && words.last?.isUnspaced == false
                let link = mayLink ? link(across: scalars[gap], at: start) : nil
                words.append(Word(range: start..<start, isUnspaced: isUnspaced, link: link))
                gap = 0..<0
            }
            words[words.count - 1].range = words[words.count - 1].range.lowerBound..<bytes.count
        }
    }

    private mutating func append(letter: Unicode.Scalar) {
        guard !letter.isASCII else { return bytes.append(UInt8(ascii: letter) | 0x20) }
        let spelledOut = letter.spelledOut
        hasUmlauts = hasUmlauts || spelledOut != nil
        bytes += ((spellsOutUmlauts ? spelledOut : nil) ?? letter.folded).utf8
    }

    /// - Parameter start: Where the word after the gap starts in `bytes`.
    private func link(across gap: ArraySlice<Unicode.Scalar>, at start: Int) -> Link? {
        let digits = UInt8(ascii: "0")...UInt8(ascii: "9")
        if digits.contains(bytes[start - 1]), digits.contains(bytes[start]) {
            return gap.count <= 3 && gap.allSatisfy(\.groupsDigits) ? .number : nil
        }
        return gap.count == 1 && gap.allSatisfy { $0.isHyphen || $0.isApostrophe } ? .compound : nil
    }
}

/// A text's words as a search compares them: in lower case, and without Latin accents.
///
/// A word is a run of letters and digits. Chinese and Japanese have no spaces, so a run of theirs is a word of
/// its own, and each of its characters counts as a start. The search index is made from this, so a change needs
/// a migration that makes it again.
package struct FoldedText: Sendable {
    private static let space: UInt8 = UInt8(ascii: " ")

    /// UTF-8, with a space after each word.
    private var bytes: [UInt8] = []
    /// Where a word starts, and whether it is of a script with no spaces.
    private var starts: [(index: Int, isUnspaced: Bool)] = []

    package init(_ texts: [String]) {
        guard !texts.isEmpty else { return }
        bytes.reserveCapacity(texts.reduce(0) { $0 + $1.utf8.count + 1 })
        starts.reserveCapacity(bytes.capacity / 6)
        for text in texts {
            var previous: Script?
            for scalar in text.unicodeScalars {
                if previous == .latin, ("a"..."z").contains(scalar) || ("0"..."9").contains(scalar) {
                    bytes.append(UInt8(ascii: scalar))
                } else {
                    previous = append(scalar, after: previous)
                }
            }
            if previous != nil { bytes.append(Self.space) }
        }
    }

    /// Lends each from its start to the end of its word, but no longer than `limit` bytes.
    package func forEachWord(limit: Int, _ visit: (UnsafeBufferPointer<UInt8>, _ isUnspaced: Bool) -> Void) {
        bytes.withUnsafeBufferPointer { bytes in
            for (index, isUnspaced) in starts {
                visit(
                    UnsafeBufferPointer(rebasing: bytes[index...].prefix(limit).prefix { $0 != Self.space }),
                    isUnspaced)
            }
        }
    }

    /// The whole words, for a query.
    var words: [[UInt8]] { bytes.isEmpty ? [] : bytes.split(separator: Self.space).map(Array.init) }

    func hasWord(startingWith start: [UInt8]) -> Bool {
        starts.contains { bytes[$0.index...].starts(with: start) }
    }

    /// Returns the script of the word that is then open.
    private mutating func append(_ scalar: Unicode.Scalar, after previous: Script?) -> Script? {
        let script: Script? = Script(scalar)
        if script == .mark {
            // An accent that is written apart goes, as one that is a part of its letter does.
            if previous != nil, previous != .latin, !scalar.properties.isDefaultIgnorableCodePoint {
                bytes += scalar.utf8
            }
            return previous
        }
        let isNewWord: Bool =
            previous == nil || script == nil || (script == .unspaced) != (previous == .unspaced)
        if isNewWord, previous != nil { bytes.append(Self.space) }
        guard let script else { return nil }
        if isNewWord || script == .unspaced { starts.append((bytes.count, script == .unspaced)) }
        if scalar.isASCII {
            bytes.append(UInt8(ascii: scalar) | 0x20)
        } else {
            bytes += script == .unspaced ? String(scalar).utf8 : scalar.folded.utf8
        }
        return script
    }
}

private enum Script {
    case latin, unspaced, other, mark

    /// `nil` for what is no part of a word.
    init?(_ scalar: Unicode.Scalar) {
        switch scalar {
        case "a"..."z", "A"..."Z", "0"..."9": self = .latin
        case _ where scalar.isASCII: return nil
        default:
            switch scalar.properties.generalCategory {
            case .nonspacingMark, .spacingMark, .enclosingMark: self = .mark
            // A soft hyphen or a joiner does not end a word, but a space of no width does.
            case .format where scalar != "\u{200B}": self = .mark
            case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter,
                .decimalNumber, .letterNumber:
                let isKana: Bool =
                    (0x3005...0x30FF).contains(scalar.value) || (0xFF66...0xFF9F).contains(scalar.value)
                self =
                    isKana || scalar.properties.isIdeographic ? .unspaced : scalar.isLatin ? .latin : .other
            default: return nil
            }
        }
    }
}

extension Unicode.Scalar {
    private static let latinRanges: [ClosedRange<UInt32>] = [0xC0...0x24F, 0x1E00...0x1EFF, 0xFF10...0xFF5A]

    /// The standard library cannot decompose a letter, but knows its name, like LATIN SMALL LETTER O WITH STROKE.
    private static let plainLetters: [Unicode.Scalar: String] = {
        var letters: [Unicode.Scalar: String] = [
            "ß": "ss", "ẞ": "ss", "ı": "i", "ſ": "s", "ð": "d", "Ð": "d", "þ": "th", "Þ": "th",
        ]
        for scalar in latinRanges.joined().compactMap(Unicode.Scalar.init) where letters[scalar] == nil {
            let name: [Substring] = scalar.properties.name?.split(separator: " ") ?? []
            let letter: Substring? = name.drop { $0 != "LETTER" && $0 != "LIGATURE" }.dropFirst().first
            if let letter, letter.count <= 2 { letters[scalar] = letter.lowercased() }
            if name.contains("DIGIT") {
                letters[scalar] = scalar.properties.numericValue.map { String(Int($0)) }
            }
        }
        return letters
    }()

    fileprivate var isLatin: Bool { Self.latinRanges.contains { $0.contains(value) } }

    /// By way of the capital, so that a final sigma is a sigma.
    fileprivate var folded: String {
        (isLatin ? Self.plainLetters[self] : nil) ?? properties.uppercaseMapping.lowercased()
    }
}

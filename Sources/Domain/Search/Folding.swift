// What a search makes of each Unicode scalar. Stores keep the results, so a change needs a migration that
// makes their search entries again.

extension Unicode.Scalar {
    enum Role {
        /// A letter or a digit. In a script without spaces, a search may start at any of them.
        case letter(isUnspaced: Bool)
        /// A mark that is a part of its word, as the vowels of Hindi and Thai are.
        case mark
        /// An accent, or something invisible such as a soft hyphen.
        case ignored
        case separator
    }

    /// Thai and Lao, Burmese, Hangul's letters, Khmer, kana, Hangul's syllables, and kana of half the width.
    /// Korean has spaces, but none inside a name or before a particle.
    private static let unspacedRanges: [ClosedRange<UInt32>] = [
        0xE00...0xEFF, 0x1000...0x109F, 0x1100...0x11FF, 0x1780...0x17FF, 0x3005...0x30FF, 0xAC00...0xD7A3,
        0xFF66...0xFF9F,
    ]
    private static let latinRanges: [ClosedRange<UInt32>] = [0xC0...0x24F, 0x1E00...0x1EFF, 0xFF21...0xFF5A]
    /// Greek, Hebrew and Arabic.
    private static let otherAccentedRanges: [ClosedRange<UInt32>] = [
        0x370...0x3FF, 0x1F00...0x1FFF, 0x5D0...0x5EA, 0xFB1D...0xFB4E, 0x621...0x64A,
    ]
    private static let arabicTatweel: Unicode.Scalar = "\u{640}"

    /// The standard library cannot decompose a letter, but knows its name, like LATIN SMALL LETTER O WITH STROKE.
    private static let plainLetters: [Unicode.Scalar: String] = {
        var letters: [Unicode.Scalar: String] = [:]
        for scalar in latinRanges.joined().compactMap(Unicode.Scalar.init) {
            let name = scalar.properties.name?.split(separator: " ") ?? []
            let letter = name.drop { $0 != "LETTER" && $0 != "LIGATURE" }.dropFirst().first
            if let letter, letter.count <= 2 { letters[scalar] = letter.lowercased() }
        }
        let others = otherAccentedRanges.joined().compactMap(Unicode.Scalar.init).map {
            (name: $0.properties.name?.split(separator: " ") ?? [], scalar: $0)
        }
        let byName = Dictionary(others) { first, _ in first }
        for (name, scalar) in others {
            letters[scalar] = byName[Array(name.prefix { $0 != "WITH" })]?.caseFolded
        }
        return letters.merging(irregularLetters) { _, irregular in irregular }
    }()

    /// The letters whose Unicode names do not show their base, and those that writers use in place of each other.
    private static let irregularLetters: [Unicode.Scalar: String] = [
        "ß": "ss", "ẞ": "ss", "ı": "i", "ſ": "s", "ð": "d", "Ð": "d", "þ": "th", "Þ": "th", "\u{212B}": "a",
        "ё": "е", "Ё": "е", "ѐ": "е", "Ѐ": "е", "ѝ": "и", "Ѝ": "и",
        "\u{671}": "\u{627}",  // Alef wasla is alef.
        "\u{629}": "\u{647}",  // Teh marbuta is heh.
        "\u{649}": "\u{64A}",  // Alef maksura is yeh.
        "\u{6CC}": "\u{64A}",  // Persian yeh is Arabic yeh.
        "\u{6A9}": "\u{643}",  // Persian kaf is Arabic kaf.
    ]

    var role: Role {
        switch self {
        case "a"..."z", "A"..."Z", "0"..."9": return .letter(isUnspaced: false)
        case _ where isASCII || isApostrophe, "\u{200B}": return .separator
        case Self.arabicTatweel: return .ignored
        default: break
        }
        switch properties.generalCategory {
        case .format: return .ignored
        case .nonspacingMark, .spacingMark, .enclosingMark:
            // The marks of Latin, Greek, Cyrillic, Hebrew and Arabic come before the scripts of India.
            let isAccent = value < 0x900 || (0x1DC0...0x20FF).contains(value)
            return isAccent || properties.isDefaultIgnorableCodePoint ? .ignored : .mark
        case .decimalNumber: return .letter(isUnspaced: false)
        case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter,
            .letterNumber:
            return .letter(
                isUnspaced: properties.isIdeographic || Self.unspacedRanges.contains { $0.contains(value) })
        default: return .separator
        }
    }

    /// A letter in lower case and without accents, or a digit in ASCII. It is never empty.
    var folded: String {
        if properties.generalCategory == .decimalNumber, let digit = properties.numericValue {
            return String(Int(digit))
        }
        return Self.plainLetters[self] ?? caseFolded
    }

    /// How German and the Nordic languages write the letter on a keyboard that lacks it.
    var spelledOut: String? {
        switch self {
        case "ä", "Ä": "ae"
        case "ö", "Ö", "ø", "Ø": "oe"
        case "ü", "Ü": "ue"
        case "å", "Å": "aa"
        default: nil
        }
    }

    var isHyphen: Bool { self == "-" || ("\u{2010}"..."\u{2013}").contains(self) }
    var isApostrophe: Bool { "'`´‘’ʻʼ".unicodeScalars.contains(self) }
    var groupsDigits: Bool { isHyphen || " ./()\u{A0}\u{202F}".unicodeScalars.contains(self) }

    /// It goes by way of the capital, so that a final sigma is a sigma.
    private var caseFolded: String { properties.uppercaseMapping.lowercased() }
}

extension String {
    /// Strings are equal if their normal forms are, so a letter followed by its mark finds the scalar for both.
    private static let precomposed: [String: Unicode.Scalar] = Dictionary(
        [0xC0...0x109F, 0x1B00...0x1B4F, 0x1E00...0x1FFF, 0x3041...0x30FE].joined()
            .compactMap { (value: UInt32) in Unicode.Scalar(value).map { (String($0), $0) } }
    ) { first, _ in first }

    /// Its scalars, with one in place of a letter and its marks wherever Unicode has one.
    var composedScalars: [Unicode.Scalar] {
        var scalars: [Unicode.Scalar] = []
        scalars.reserveCapacity(utf8.count)
        for scalar in unicodeScalars {
            if !scalar.isASCII, let last = scalars.last, let both = Self.compose(last, scalar) {
                scalars[scalars.count - 1] = both
            } else {
                scalars.append(scalar)
            }
        }
        return scalars
    }

    /// Hangul's syllables are computed, as in section 3.12 of the Unicode Standard.
    private static func compose(_ first: Unicode.Scalar, _ second: Unicode.Scalar) -> Unicode.Scalar? {
        switch (first.value, second.value) {
        case (0x1100...0x1112, 0x1161...0x1175):
            return Unicode.Scalar(0xAC00 + ((first.value - 0x1100) * 21 + second.value - 0x1161) * 28)
        case (0xAC00...0xD7A3, 0x11A8...0x11C2) where (first.value - 0xAC00).isMultiple(of: 28):
            return Unicode.Scalar(first.value + second.value - 0x11A7)
        default:
            guard [.nonspacingMark, .spacingMark].contains(second.properties.generalCategory) else {
                return nil
            }
            return precomposed[String(first) + String(second)]
        }
    }
}

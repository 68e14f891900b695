// These work on scalars and bytes: one `Character` can be a megabyte of combining marks.
extension String {
    package var isBlank: Bool { unicodeScalars.allSatisfy(\.isWhitespace) }

    var holdsNUL: Bool {
        var text = self
        return text.withUTF8 { $0.contains(0) }
    }

    /// Without white space at either end.
    package var trimmed: String {
        func isVisible(_ byte: UInt8?) -> Bool { (0x21...0x7E).contains(byte ?? 0) }
        if isVisible(utf8.first), isVisible(utf8.last) { return self }
        guard let first = unicodeScalars.firstIndex(where: { !$0.isWhitespace }),
            let last = unicodeScalars.lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        let end = unicodeScalars.index(after: last)
        return first == startIndex && end == endIndex ? self : String(unicodeScalars[first..<end])
    }

    /// Cut to `limit` scalars, with a space for each line break or other control character.
    func asOneLine(limit: Int) -> String {
        let text = cut(to: limit)
        guard text.unicodeScalars.contains(where: \.isControl) else { return text }
        return String(UnicodeScalarView(text.unicodeScalars.map { $0.isControl ? " " : $0 }))
    }

    /// Its first `limit` scalars.
    package func cut(to limit: Int) -> String {
        utf8.count <= limit ? self : String(unicodeScalars.prefix(limit))
    }

    /// For comparing with a word: too short to take long, and too long to become equal to one. Swift
    /// normalises strings to compare them, in a time that grows with the square of a run of combining marks.
    package var clipped: String {
        utf8.count <= 128 ? self : String(decoding: utf8.prefix(128), as: UTF8.self)
    }
}

extension Unicode.Scalar {
    /// Also true of the separators of lines and paragraphs.
    package var isControl: Bool {
        value < 0x20 || (0x7F...0x9F).contains(value) || value == 0x2028 || value == 0x2029
    }

    fileprivate var isWhitespace: Bool {
        isASCII ? self == " " || (0x09...0x0D).contains(value) : properties.isWhitespace
    }
}

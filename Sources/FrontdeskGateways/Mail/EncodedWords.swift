import FrontdeskBytes

/// Any text in a header, as RFC 2047 has it. What comes out can neither end the header nor start another.
enum EncodedWords {
    /// With its name, the first line of a header then stays within 76 characters.
    private static let bytesInWord: Int = 39

    /// Whether the text is safe as it is, short enough for one line, and would be read back unchanged.
    static func isPlain(_ text: String) -> Bool {
        text.utf8.count <= 68 && text.utf8.allSatisfy { (0x20...0x7E).contains($0) }
            && !zip(text, text.dropFirst()).contains { ($0 == "=" && $1 == "?") || ($0 == " " && $1 == " ") }
    }

    /// One word, however long.
    static func word(_ bytes: [UInt8]) -> String { "=?UTF-8?B?\(Base64.encode(bytes))?=" }

    /// A word on each line, none of which splits a character's bytes.
    static func folded(_ text: String) -> String {
        var pieces: [[UInt8]] = [[]]
        for scalar in text.unicodeScalars {
            if pieces[pieces.count - 1].count + scalar.utf8.count > bytesInWord { pieces.append([]) }
            pieces[pieces.count - 1] += scalar.utf8
        }
        return pieces.map(word).joined(separator: "\r\n ")
    }
}

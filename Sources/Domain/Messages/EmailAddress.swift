/// Exactly one mailbox, in characters that cannot end or extend an SMTP command or a header.
package struct EmailAddress: Equatable, Sendable {
    package let text: String
    package let domain: String

    /// Takes the dot-atoms of RFC 5322, with letters and digits of any script (RFC 6531).
    package init?(_ text: String) {
        let parts = text.unicodeScalars.split(separator: "@", omittingEmptySubsequences: false)
        guard text.utf8.count <= 254, parts.count == 2,
            Self.isDotAtom(parts[0], allowing: "!#$%&'*+-/=?^_`{|}~"),
            Self.isDotAtom(parts[1], allowing: "-"),
            // Some mail programs decode an encoded word even here.
            !zip(text.utf8, text.utf8.dropFirst()).contains(where: {
                $0 == UInt8(ascii: "=") && $1 == UInt8(ascii: "?")
            })
        else { return nil }
        (self.text, domain) = (text, String(parts[1]))
    }

    private static func isDotAtom(_ text: Substring.UnicodeScalarView, allowing marks: String) -> Bool {
        text.split(separator: ".", omittingEmptySubsequences: false).allSatisfy { atom in
            !atom.isEmpty && atom.allSatisfy { $0.isPartOfWord || marks.unicodeScalars.contains($0) }
        }
    }
}

extension String {
    /// Equal for emails that count as the same person: letter case does not count, nor do the invisible
    /// characters that come along when an address is pasted. Keys are stored, so a change needs a migration.
    package var emailKey: String {
        String(
            lowercased().unicodeScalars.filter {
                $0.isASCII || !($0.properties.isDefaultIgnorableCodePoint || $0.properties.isWhitespace)
            })
    }

    /// Like `emailKey`, but also equal for addresses that differ in a `+suffix`, and so likely share a mailbox.
    package var mailboxKey: String {
        let bytes: [UInt8] = Array(emailKey.utf8)
        let at: Int = bytes.lastIndex(of: UInt8(ascii: "@")) ?? bytes.endIndex
        return String(decoding: bytes[..<at].prefix { $0 != UInt8(ascii: "+") } + bytes[at...], as: UTF8.self)
    }
}

extension Unicode.Scalar {
    fileprivate var isPartOfWord: Bool {
        switch properties.generalCategory {
        case .lowercaseLetter, .uppercaseLetter, .otherLetter, .modifierLetter, .decimalNumber,
            .nonspacingMark,
            .spacingMark:
            !properties.isDefaultIgnorableCodePoint
        default: false
        }
    }
}

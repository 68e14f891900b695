/// Exactly one mailbox, in characters that cannot end or extend an SMTP command or a header.
package struct EmailAddress: Equatable, Sendable {
    package let text: String
    package let domain: String

    /// Takes the dot-atoms of RFC 5322, with letters and digits of any script (RFC 6531).
    package init?(_ text: String) {
        guard text.utf8.count <= 254, let at = text.utf8.firstIndex(of: UInt8(ascii: "@")) else { return nil }
        self.text = text
        domain = String(text.unicodeScalars[at...].dropFirst())
        guard Self.isDotAtom(String(text.unicodeScalars[..<at]), allowing: "!#$%&'*+-/=?^_`{|}~"),
            Self.isDotAtom(domain, allowing: "-")
        else { return nil }
    }

    /// Reads an address as people type or paste it, and takes only one whose domain could get mail.
    package init?(typed: String) {
        self.init(typed.bareAddress)
        let labels = domain.split(separator: ".")
        let hasEnding =
            labels.count > 1 && labels.last.map { $0.count > 1 && $0.contains(where: \.isLetter) } == true
        guard hasEnding || domain.lowercased() == "localhost" else { return nil }
    }

    private static func isDotAtom(_ text: String, allowing marks: String) -> Bool {
        var previous: Unicode.Scalar = "."
        for scalar in text.unicodeScalars {
            guard
                scalar == "."
                    ? previous != "." : scalar.isPartOfWord || marks.unicodeScalars.contains(scalar),
                // Some mail programs decode an encoded word even here.
                previous != "=" || scalar != "?"
            else { return false }
            previous = scalar
        }
        return previous != "."
    }
}

extension String {
    /// Equal for addresses that count as the same person's: neither letter case counts, nor what comes along when
    /// one is pasted. Keys are stored, so a change needs a migration.
    package var emailKey: String { bareAddress.lowercased() }

    /// Without a display name, `mailto:`, the punctuation after it and invisible characters.
    fileprivate var bareAddress: String {
        let isPlain = utf8.allSatisfy { (0x21...0x7E).contains($0) && !">:,;".utf8.contains($0) }
        if isPlain, !hasSuffix(".") { return self }
        let visible = unicodeScalars.filter {
            $0.isASCII || !($0.properties.isDefaultIgnorableCodePoint || $0.properties.isWhitespace)
        }
        var address = String(visible).trimmed[...]
        while let last = address.last, ".,;".contains(last) { address.removeLast() }
        var name = ""
        if address.hasSuffix(">"), let bracket = address.lastIndex(of: "<") {
            name = address[..<bracket].lowercased().filter { !" \"'".contains($0) }
            address = String(address[bracket...].dropFirst().dropLast()).trimmed[...]
        }
        if address.lowercased().hasPrefix("mailto:"), !address.contains("%") {
            address = address.dropFirst("mailto:".count).prefix { $0 != "?" }
        }
        // Another address before the brackets makes this a list.
        return name.contains("@") && name != address.lowercased() ? self : String(address)
    }

    /// Like `emailKey`, but also equal for addresses that differ in a `+suffix`, and so likely share a mailbox.
    package var mailboxKey: String {
        guard utf8.contains(UInt8(ascii: "+")) else { return emailKey }
        let bytes = Array(emailKey.utf8)
        let at = bytes.lastIndex(of: UInt8(ascii: "@")) ?? bytes.endIndex
        return String(decoding: bytes[..<at].prefix { $0 != UInt8(ascii: "+") } + bytes[at...], as: UTF8.self)
    }
}

extension Unicode.Scalar {
    fileprivate var isPartOfWord: Bool {
        if isASCII {
            return ("a"..."z").contains(self) || ("A"..."Z").contains(self) || ("0"..."9").contains(self)
        }
        return switch properties.generalCategory {
        case .lowercaseLetter, .uppercaseLetter, .otherLetter, .modifierLetter, .decimalNumber,
            .nonspacingMark,
            .spacingMark:
            !properties.isDefaultIgnorableCodePoint
        default: false
        }
    }
}

import Domain

/// An address with an optional name, as in `Studio <desk@example.com>`.
package struct Mailbox: Equatable, Sendable {
    let name: String
    let address: EmailAddress
    /// As it was given.
    package let text: String

    package init?(_ text: String) {
        let text = text.trimmed
        let bracket = text.hasSuffix(">") ? text.lastIndex(of: "<") : nil
        var name = bracket.map { String(text[..<$0]).trimmed } ?? ""
        if name.count > 1, name.hasPrefix("\""), name.hasSuffix("\"") {
            name = String(name.dropFirst().dropLast())
        }
        guard let address = EmailAddress(typed: text)?.withASCIIDomain,
            name.utf8.count <= 254, !name.unicodeScalars.contains(where: \.isControl)
        else { return nil }
        self.name = name
        self.address = address
        self.text = text
    }

    /// As it stands in a header.
    var headerText: String {
        guard !name.isEmpty else { return address.text }
        let isQuotable = EncodedWords.isPlain(name) && !name.contains { $0 == "\"" || $0 == "\\" }
        return "\(isQuotable ? "\"\(name)\"" : EncodedWords.folded(name)) <\(address.text)>"
    }
}

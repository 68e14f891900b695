// How people write the simplest values. The API and the command line share these readers.

extension Bool {
    package static let typedForms: String = "true or false; yes, on and 1 and their opposites work too"

    package init?(typed: String) {
        switch typed.trimmed.clipped.lowercased() {
        case "true", "yes", "on", "1": self = true
        case "false", "no", "off", "0": self = false
        default: return nil
        }
    }
}

extension String {
    /// Whether this is a number like `1.000`, which is one to some and a thousand to others.
    package var couldGroupThousands: Bool {
        var text = ByteScanner(Array(utf8)[...])
        _ = text.sign()
        guard !text.skip("0"), text.number(in: 1...999) != nil, text.skip(".") else { return false }
        return text.rest.count == 3 && text.number(in: 0...999) != nil && text.isAtEnd
    }
}

/// Percent escapes in paths, queries and forms.
package enum URLEncoding {
    /// A name or value with a `%` that starts no escape, or whose bytes are not UTF-8.
    package struct Fault: Error, Equatable {
        /// The name of the pair, as it was sent.
        package let name: String
    }

    /// The pairs of a query or form, in order. A name with no `=` has no value.
    package static func pairs(in bytes: [UInt8]) throws(Fault) -> [(name: String, value: String?)] {
        try bytes.split(separator: UInt8(ascii: "&")).map { pair throws(Fault) in
            let rawName = pair.prefix { $0 != UInt8(ascii: "=") }
            guard let name = decode(rawName, plusIsSpace: true),
                let value = decode(pair[rawName.endIndex...].dropFirst(), plusIsSpace: true)
            else { throw Fault(name: String(decoding: rawName.prefix(64), as: UTF8.self)) }
            return (name, rawName.count < pair.count ? value : nil)
        }
    }

    package static func decode(_ text: some Collection<UInt8>, plusIsSpace: Bool) -> String? {
        var decoded: [UInt8] = []
        var rest = text[...]
        while let byte = rest.popFirst() {
            if byte == UInt8(ascii: "%") {
                guard let high = rest.popFirst()?.hexValue, let low = rest.popFirst()?.hexValue else {
                    return nil
                }
                decoded.append(high << 4 | low)
            } else {
                decoded.append(plusIsSpace && byte == UInt8(ascii: "+") ? UInt8(ascii: " ") : byte)
            }
        }
        return String(validating: decoded, as: UTF8.self)
    }

    /// Escapes all but the unreserved characters of RFC 3986.
    package static func encode(_ text: String) -> String {
        text.utf8.map { byte in
            byte.isAlphanumeric || "-._~".utf8.contains(byte)
                ? String(Unicode.Scalar(byte))
                : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
        }.joined()
    }
}

/// Percent escapes in paths, queries and forms.
package enum URLEncoding {
    /// A name or value with a `%` that starts no escape, or whose bytes are not UTF-8.
    package struct Fault: Error, Equatable {
        /// The name of the pair, as it was sent.
        package let name: String
    }

    /// The pairs of a query or form, in order. A name with no `=` has no value.
    package static func pairs(in bytes: [UInt8]) throws(Fault) -> [(name: String, value: String?)] {
        try bytes.withUnsafeBufferPointer { bytes throws(Fault) in
            var pairs: [(name: String, value: String?)] = []
            var rest = bytes[...]
            while !rest.isEmpty {
                let pair = rest[..<rest.index(ofFirst: "&")]
                rest = rest[pair.endIndex...].dropFirst()
                guard !pair.isEmpty else { continue }
                let rawName = pair[..<pair.index(ofFirst: "=")]
                guard let name = decode(rawName, plusIsSpace: true),
                    let value = decode(pair[rawName.endIndex...].dropFirst(), plusIsSpace: true)
                else { throw Fault(name: rawName.prefix(64).text) }
                pairs.append((name, rawName.count < pair.count ? value : nil))
            }
            return pairs
        }
    }

    package static func decode(_ text: some Collection<UInt8>, plusIsSpace: Bool) -> String? {
        guard text.contains(where: { $0 == UInt8(ascii: "%") || $0 == UInt8(ascii: "+") || $0 >= 0x80 })
        else {
            return String(decoding: text, as: UTF8.self)
        }
        var decoded: [UInt8] = []
        decoded.reserveCapacity(text.count)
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
        func isUnreserved(_ byte: UInt8) -> Bool { byte.isAlphanumeric || "-._~".utf8.contains(byte) }
        guard !text.utf8.allSatisfy(isUnreserved) else { return text }
        return text.utf8.map { byte in
            isUnreserved(byte)
                ? String(Unicode.Scalar(byte))
                : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
        }.joined()
    }
}

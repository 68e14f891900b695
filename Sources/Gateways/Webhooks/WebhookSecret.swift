import Bytes

/// The key that signs deliveries, as Standard Webhooks 1.0.0 has it.
package struct WebhookSecret: Sendable {
    private let key: [UInt8]

    /// Reads `whsec_` and the base64 of 24 to 64 bytes. The prefix may be left out.
    package init?(_ text: String) {
        guard let key = Base64.decode(text.utf8.dropFirst(text.hasPrefix("whsec_") ? 6 : 0)),
            (24...SHA256.blockSize).contains(key.count)
        else { return nil }
        self.key = key
    }

    /// HMAC (RFC 2104). The key is never longer than a block, so it is only padded.
    func signature(id: String, timestamp: Int64, body: [UInt8]) -> String {
        let block = key + repeatElement(0, count: SHA256.blockSize - key.count)
        let inner = SHA256.digest(block.map { $0 ^ 0x36 } + Array("\(id).\(timestamp).".utf8) + body)
        return "v1," + Base64.encode(SHA256.digest(block.map { $0 ^ 0x5C } + inner))
    }
}

/// RFC 4648, section 4.
private enum Base64 {
    private static let alphabet = Array(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
    private static let padding = UInt8(ascii: "=")

    static func encode(_ bytes: [UInt8]) -> String {
        var text: [UInt8] = []
        for start in stride(from: 0, to: bytes.count, by: 3) {
            let group = bytes[start...].prefix(3)
            let bits = group.reduce(0) { $0 << 8 | Int($1) } << (8 * (3 - group.count))
            text += (0..<4).map { $0 > group.count ? padding : alphabet[(bits >> (18 - 6 * $0)) & 63] }
        }
        return String(decoding: text, as: UTF8.self)
    }

    static func decode(_ text: some Collection<UInt8>) -> [UInt8]? {
        let digits = text.prefix { $0 != padding }
        guard text.dropFirst(digits.count).allSatisfy({ $0 == padding }) else { return nil }
        var (bytes, bits, bitCount) = ([UInt8](), 0, 0)
        for digit in digits {
            guard let value = alphabet.firstIndex(of: digit) else { return nil }
            (bits, bitCount) = ((bits << 6 | value) & 0xFFFF, bitCount + 6)
            guard bitCount >= 8 else { continue }
            bitCount -= 8
            bytes.append(UInt8(truncatingIfNeeded: bits >> bitCount))
        }
        return bytes
    }
}

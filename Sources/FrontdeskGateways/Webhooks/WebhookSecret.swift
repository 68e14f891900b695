import FrontdeskBytes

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

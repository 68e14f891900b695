/// The desk's picture. Its type comes from its own first bytes, and is one that no browser runs.
package struct Logo: Equatable, Sendable {
    package static let byteLimit: Int = 256 << 10

    package let bytes: [UInt8]
    package let mediaType: String

    /// `nil` unless it is PNG, JPEG or WebP.
    package init?(_ bytes: [UInt8]) {
        if bytes.starts(with: [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]) {
            mediaType = "image/png"
        } else if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
            mediaType = "image/jpeg"
        } else if bytes.starts(with: "RIFF".utf8), bytes.dropFirst(8).starts(with: "WEBP".utf8) {
            mediaType = "image/webp"
        } else {
            return nil
        }
        self.bytes = bytes
    }
}

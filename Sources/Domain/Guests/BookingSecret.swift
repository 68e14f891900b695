/// The 128 random bits in a booking's link. Whoever has them may see, change and cancel that booking.
package struct BookingSecret: Equatable, Sendable, CustomStringConvertible {
    /// It is no UUID, but is stored as compactly.
    package let bits: ID

    package init(bits: ID) { self.bits = bits }

    package init?(_ text: String) {
        guard text.utf8.count == 32, text.utf8.allSatisfy(\.isHexDigit), let bits = UInt128(text, radix: 16)
        else { return nil }
        self.init(bits: ID(bits: bits))
    }

    package static func random() -> BookingSecret {
        BookingSecret(bits: ID(bits: .random(in: .min ... .max)))
    }

    package var description: String {
        String(decoding: bits.description.utf8.filter(\.isHexDigit), as: UTF8.self)
    }

    /// The guest's page for this booking.
    package func link(under base: String) -> String { "\(base)/book/\(self)" }
}

extension String {
    /// Without whatever could be most of a booking's or a token's secret. No part of a UUID is that long.
    package var maskingSecrets: String {
        var (masked, rest): ([UInt8], ArraySlice<UInt8>) = ([], Array(utf8)[...])
        while !rest.isEmpty {
            let run: ArraySlice<UInt8> = rest.prefix(max(rest.prefix(while: \.isHexDigit).count, 1))
            masked += run.count > 12 ? Array("{secret}".utf8)[...] : run
            rest = rest[run.endIndex...]
        }
        return String(decoding: masked, as: UTF8.self)
    }
}

extension UInt8 {
    fileprivate var isHexDigit: Bool {
        ("0"..."9").contains(Unicode.Scalar(self)) || ("a"..."f").contains(Unicode.Scalar(self | 0x20))
    }
}

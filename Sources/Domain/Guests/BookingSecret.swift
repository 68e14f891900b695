/// What a booking's link holds. Whoever has it may see, change and cancel that booking.
///
/// It is the first half of the participant's id, and 128 random bits. The id finds the row, since an index of
/// random values would cost each booking a page of its own.
package struct BookingSecret: Equatable, Sendable, CustomStringConvertible {
    private let idPrefix: UInt64

    package let randomBits: ID

    package init(for id: ID, randomBits: ID = .randomBits()) {
        idPrefix = UInt64(id.bits >> 64)
        self.randomBits = randomBits
    }

    package init?(_ text: String) {
        guard text.utf8.count == 48, text.utf8.allSatisfy(\.isHexDigit),
            let prefix = UInt64(text.prefix(16), radix: 16),
            let bits = UInt128(text.suffix(32), radix: 16)
        else { return nil }
        idPrefix = prefix
        randomBits = ID(bits: bits)
    }

    /// The ids that this secret's participant could have.
    package var ids: ClosedRange<ID> {
        ID(bits: UInt128(idPrefix) << 64)...ID(bits: UInt128(idPrefix) << 64 | UInt128(UInt64.max))
    }

    package var description: String {
        String(unsafeUninitializedCapacity: 48) { text in
            idPrefix.writeHex(to: text, at: 0..<16)
            UInt64(randomBits.bits >> 64).writeHex(to: text, at: 16..<32)
            UInt64(truncatingIfNeeded: randomBits.bits).writeHex(to: text, at: 32..<48)
            return 48
        }
    }

    /// The guest's page for this booking.
    package func link(under base: String) -> String { "\(base)/book/\(self)" }
}

extension String {
    /// Without the secrets of the guests' links in it.
    package var maskingBookingLinks: String {
        guard utf8.count > 48, utf8.contains(UInt8(ascii: "/")) else { return self }
        let segments = utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).map(
            Substring.init)
        let masked = zip([""] + segments, segments).map { before, segment in
            let secret = segment.utf8.prefix(while: \.isHexDigit)
            let isSecret =
                secret.count >= 48
                && ["book", "bookings", "me", "guests", "dates", "enrolments"].contains(before)
            return isSecret ? "{secret}" + segment[secret.endIndex...] : segment
        }
        return masked.joined(separator: "/")
    }

    /// Without whatever could be most of a booking's or a token's secret. No part of a UUID is that long.
    package var maskingSecrets: String {
        var masked: [UInt8] = []
        var rest = Array(utf8)[...]
        while !rest.isEmpty {
            let run = rest.prefix(max(rest.prefix(while: \.isHexDigit).count, 1))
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

/// A UUID. Ids compare in the order of their bytes, which for ours is the order of creation.
package struct ID: Hashable, Comparable, Sendable {
    package static let min: ID = ID(bits: .min)
    package static let max: ID = ID(bits: .max)

    // In halves, since the alignment of a `UInt128` would put every boxed id on the heap.
    private let high: UInt64
    private let low: UInt64

    package init(bits: UInt128) {
        high = UInt64(bits >> 64)
        low = UInt64(truncatingIfNeeded: bits)
    }

    /// Reads the hyphenated form, in any letter case.
    package init?(_ text: String) {
        var text = text
        guard text.utf8.count == 36, let bits = text.withUTF8(Self.bits) else { return nil }
        self.init(bits: bits)
    }

    /// No UUID, but 128 random bits, which are stored as compactly.
    package static func randomBits() -> ID { ID(bits: .random(in: .min ... .max)) }

    package var bits: UInt128 { UInt128(high) << 64 | UInt128(low) }

    package static func < (left: ID, right: ID) -> Bool { left.bits < right.bits }

    private static func bits(in text: UnsafeBufferPointer<UInt8>) -> UInt128? {
        var bits: UInt128 = 0
        for (place, byte) in text.enumerated() {
            switch byte {
            case _ where isHyphen(place): guard byte == UInt8(ascii: "-") else { return nil }
            case UInt8(ascii: "0")...UInt8(ascii: "9"): bits = bits << 4 | UInt128(byte & 0xF)
            case UInt8(ascii: "a")...UInt8(ascii: "f"), UInt8(ascii: "A")...UInt8(ascii: "F"):
                bits = bits << 4 | UInt128((byte & 0xF) + 9)
            default: return nil
            }
        }
        return bits
    }

    private static func isHyphen(_ place: Int) -> Bool {
        place == 8 || place == 13 || place == 18 || place == 23
    }
}

extension ID: CustomStringConvertible {
    package var description: String {
        var text = ""
        write { text = String(decoding: $0, as: UTF8.self) }
        return text
    }

    /// Lends `sink` the hyphenated form, in lower case.
    package func write(to sink: (UnsafeBufferPointer<UInt8>) -> Void) {
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 36) { text in
            high.writeHex(to: text, at: 0..<8, droppingDigits: 8)
            high.writeHex(to: text, at: 9..<13, droppingDigits: 4)
            high.writeHex(to: text, at: 14..<18)
            low.writeHex(to: text, at: 19..<23, droppingDigits: 12)
            low.writeHex(to: text, at: 24..<36)
            for place in stride(from: 8, through: 23, by: 5) { text[place] = UInt8(ascii: "-") }
            sink(UnsafeBufferPointer(rebasing: text[..<36]))
        }
    }
}

extension UInt64 {
    /// The last 13 hexadecimal digits, which even in quotes fit a `String` that needs no allocation.
    package var shortHex: String {
        String(unsafeUninitializedCapacity: 13) { text in
            writeHex(to: text, at: 0..<13)
            return 13
        }
    }

    @inline(__always) func writeHex(
        to text: UnsafeMutableBufferPointer<UInt8>, at places: Range<Int>, droppingDigits: Int = 0
    ) {
        var rest = self &>> (4 * droppingDigits)
        for place in places.reversed() {
            text[place] = ("0123456789abcdef" as StaticString).utf8Start[Int(rest & 0xF)]
            rest >>= 4
        }
    }
}

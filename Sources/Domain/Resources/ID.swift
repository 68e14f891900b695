/// A UUID. Ids compare in the order of their bytes, which for ours is the order of creation.
package struct ID: Hashable, Comparable, Sendable {
    package static let min = ID(bits: .min)
    package static let max = ID(bits: .max)

    package let bits: UInt128

    package init(bits: UInt128) { self.bits = bits }

    /// Reads the hyphenated form, in any letter case.
    package init?(_ text: some StringProtocol) {
        guard text.utf8.count == 36 else { return nil }
        var bits: UInt128 = 0
        for (place, byte) in text.utf8.enumerated() {
            if Self.isHyphen(place) {
                guard byte == UInt8(ascii: "-") else { return nil }
            } else {
                switch byte {
                case UInt8(ascii: "0")...UInt8(ascii: "9"): bits = bits << 4 | UInt128(byte & 0xF)
                case UInt8(ascii: "a")...UInt8(ascii: "f"), UInt8(ascii: "A")...UInt8(ascii: "F"):
                    bits = bits << 4 | UInt128(byte & 0xF + 9)
                default: return nil
                }
            }
        }
        self.bits = bits
    }

    package static func < (left: ID, right: ID) -> Bool { left.bits < right.bits }

    private static func isHyphen(_ place: Int) -> Bool {
        place == 8 || place == 13 || place == 18 || place == 23
    }
}

extension ID: CustomStringConvertible {
    package var description: String {
        var text: [UInt8] = []
        write(to: &text)
        return String(decoding: text, as: UTF8.self)
    }

    /// Appends the hyphenated form, in lower case.
    package func write(to output: inout [UInt8]) {
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 36) { text in
            var rest = bits
            for place in (0..<36).reversed() {
                if Self.isHyphen(place) {
                    text[place] = UInt8(ascii: "-")
                } else {
                    let digit = UInt8(truncatingIfNeeded: rest) & 0xF
                    text[place] = digit + (digit < 10 ? UInt8(ascii: "0") : UInt8(ascii: "a") - 10)
                    rest >>= 4
                }
            }
            output.append(contentsOf: UnsafeBufferPointer(rebasing: text[..<36]))
        }
    }
}

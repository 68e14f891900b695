import FrontdeskBytes

/// Writes compact JSON straight into bytes, with no tree in between.
///
/// Writing a name is inlinable, so that it is copied as a constant.
@usableFromInline package struct JSONWriter: ~Copyable {
    /// Takes a piece of text, which is valid only during the call.
    @usableFromInline package typealias Sink = (UnsafeBufferPointer<UInt8>) -> Void

    @usableFromInline var output: ByteWriter
    /// Whether the next value or name follows another at its level.
    @usableFromInline var needsComma: Bool = false

    /// - Parameter capacity: A guess at the length of a long text, which saves growing it.
    package static func bytes(capacity: Int = 0, _ write: (inout JSONWriter) -> Void) -> [UInt8] {
        var bytes: [UInt8] = []
        if capacity > 0 { bytes.reserveCapacity(capacity) }
        ByteWriter.append(to: &bytes) { output in
            var json = JSONWriter(output: output)
            write(&json)
            output = json.output
        }
        return bytes
    }

    /// The bytes of one object.
    package static func object(_ members: (inout JSONWriter) -> Void) -> [UInt8] {
        bytes { $0.object(members) }
    }

    /// The bytes of one object that no line reader splits: some also break at U+0085, U+2028 and U+2029.
    package static func line(_ members: (inout JSONWriter) -> Void) -> [UInt8] {
        let bytes = object(members)
        guard bytes.contains(where: { $0 == 0x85 || $0 == 0xE2 }) else { return bytes }
        return String(decoding: bytes, as: UTF8.self).unicodeScalars.reduce(into: []) { line, scalar in
            switch scalar {
            case "\u{85}": line += #"\u0085"#.utf8
            case "\u{2028}": line += #"\u2028"#.utf8
            case "\u{2029}": line += #"\u2029"#.utf8
            default: line += scalar.utf8
            }
        }
    }

    @inlinable package mutating func object(_ members: (inout JSONWriter) -> Void) { nest("{", "}", members) }

    @inlinable package mutating func array<Element>(
        _ elements: [Element], _ write: (inout JSONWriter, Element) -> Void
    ) {
        nest("[", "]") { for element in elements { write(&$0, element) } }
    }

    /// Starts a member whose name needs no escaping. Its value comes next.
    @inlinable @inline(__always) package mutating func name(_ name: StaticString) {
        if needsComma { output.put(",\"") } else { output.put("\"") }
        output.put(name)
        output.put("\":")
        needsComma = false
    }

    /// Starts a member with any name.
    package mutating func name(text: String) {
        string(text)
        output.put(":")
        needsComma = false
    }

    @inlinable @inline(__always) package mutating func null() {
        separate()
        output.put("null")
    }

    /// A string that is known to need no escaping.
    @inlinable @inline(__always) package mutating func plainString(_ write: (Sink) -> Void) {
        separate()
        output.put("\"")
        write { output.put(piece: $0) }
        output.put("\"")
    }

    @inlinable @inline(__always) mutating func bool(_ value: Bool) {
        separate()
        if value { output.put("true") } else { output.put("false") }
    }

    @usableFromInline mutating func number(_ value: Int) {
        separate()
        output.put(number: value)
    }

    mutating func number(_ text: String) {
        separate()
        output.put(text: text)
    }

    @usableFromInline mutating func string(_ text: String) {
        separate()
        output.put("\"")
        var text = text
        text.withUTF8 { utf8 in
            var rest = utf8[...]
            while let index = Self.firstToEscape(in: rest) {
                output.put(piece: UnsafeBufferPointer(rebasing: rest[..<index]))
                output.put(text: Self.escape(for: rest[index]))
                rest = rest[(index + 1)...]
            }
            output.put(piece: UnsafeBufferPointer(rebasing: rest))
        }
        output.put("\"")
    }

    /// Passes over eight bytes at a time, since descriptions are long and rarely have any.
    private static func firstToEscape(in bytes: Slice<UnsafeBufferPointer<UInt8>>) -> Int? {
        let ones: UInt64 = 0x0101_0101_0101_0101
        // Subtracting borrows from a byte's top bit only if some byte is below the limit.
        func hasByte(below limit: UInt64, in word: UInt64) -> Bool {
            (word &- ones &* limit) & ~word & (ones &* 0x80) != 0
        }

        var start = bytes.startIndex
        while start + 8 <= bytes.endIndex {
            let word = UnsafeRawBufferPointer(bytes.base).loadUnaligned(
                fromByteOffset: start, as: UInt64.self)
            if hasByte(below: 0x20, in: word) || hasByte(below: 1, in: word ^ (ones &* 0x22))
                || hasByte(below: 1, in: word ^ (ones &* 0x5C))
            {
                break
            }
            start += 8
        }
        return bytes[start...].firstIndex(where: needsEscape)
    }

    private static func needsEscape(_ byte: UInt8) -> Bool {
        byte < 0x20 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\")
    }

    private static func escape(for byte: UInt8) -> String {
        switch Unicode.Scalar(byte) {
        case "\"": "\\\""
        case "\\": "\\\\"
        case "\n": "\\n"
        case "\r": "\\r"
        case "\t": "\\t"
        default: (byte < 0x10 ? "\\u000" : "\\u00") + String(byte, radix: 16)
        }
    }

    @inlinable @inline(__always) mutating func nest(
        _ open: StaticString, _ close: StaticString, _ content: (inout JSONWriter) -> Void
    ) {
        separate()
        output.put(open)
        needsComma = false
        content(&self)
        output.put(close)
        needsComma = true
    }

    @inlinable @inline(__always) mutating func separate() {
        if needsComma { output.put(",") }
        needsComma = true
    }
}

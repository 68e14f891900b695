/// Writes compact JSON straight into bytes, with no tree in between.
package struct JSONWriter: ~Copyable {
    /// Takes a piece of text, which is valid only during the call.
    package typealias Sink = (UnsafeBufferPointer<UInt8>) -> Void

    /// Pieces gather here, on the stack: a document has dozens, and appending each to an array is slow.
    private let stage: UnsafeMutableBufferPointer<UInt8>
    private var stagedCount = 0
    private var bytes: [UInt8] = []
    /// Whether the next value or name follows another at its level.
    private var needsComma = false

    package static func bytes(_ write: (inout JSONWriter) -> Void) -> [UInt8] {
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1024) { stage in
            var writer = JSONWriter(stage: stage)
            write(&writer)
            writer.flush()
            return writer.bytes
        }
    }

    /// The bytes of one object.
    package static func object(_ members: (inout JSONWriter) -> Void) -> [UInt8] {
        bytes { $0.object(members) }
    }

    package mutating func object(_ members: (inout JSONWriter) -> Void) { nest("{", "}", members) }

    package mutating func array<Element>(_ elements: [Element], _ write: (inout JSONWriter, Element) -> Void)
    {
        nest("[", "]") { for element in elements { write(&$0, element) } }
    }

    /// Starts a member whose name needs no escaping. Its value comes next.
    package mutating func name(_ name: StaticString) {
        separate()
        put("\"")
        put(word: name)
        put("\"")
        put(":")
        needsComma = false
    }

    package mutating func null() {
        separate()
        put(word: "null")
    }

    /// A string that is known to need no escaping.
    package mutating func plainString(_ write: (Sink) -> Void) {
        separate()
        put("\"")
        write { put($0) }
        put("\"")
    }

    mutating func bool(_ value: Bool) {
        separate()
        put(word: value ? "true" : "false")
    }

    mutating func number(_ value: Int) {
        separate()
        if value < 0 { put("-") }
        put(digits: value.magnitude)
    }

    mutating func number(_ text: String) {
        separate()
        put(text: text)
    }

    mutating func string(_ text: String) {
        separate()
        put("\"")
        var text = text
        text.withUTF8 { utf8 in
            var runStart = 0
            for (index, byte) in utf8.enumerated()
            where byte < 0x20 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") {
                put(UnsafeBufferPointer(rebasing: utf8[runStart..<index]))
                put(text: Self.escape(for: byte))
                runStart = index + 1
            }
            put(UnsafeBufferPointer(rebasing: utf8[runStart...]))
        }
        put("\"")
    }

    mutating func member(_ member: JSON.Member) {
        string(member.name)
        put(":")
        needsComma = false
        member.value.write(to: &self)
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

    private mutating func nest(
        _ open: Unicode.Scalar, _ close: Unicode.Scalar, _ content: (inout JSONWriter) -> Void
    ) {
        separate()
        put(open)
        needsComma = false
        content(&self)
        put(close)
        needsComma = true
    }

    private mutating func separate() {
        if needsComma { put(",") }
        needsComma = true
    }

    private mutating func put(digits number: UInt) {
        if number >= 10 { put(digits: number / 10) }
        put(Unicode.Scalar(UInt8(ascii: "0") + UInt8(number % 10)))
    }

    private mutating func put(word: StaticString) { word.withUTF8Buffer { put($0) } }

    private mutating func put(text: String) {
        var text = text
        text.withUTF8 { put($0) }
    }

    private mutating func put(_ mark: Unicode.Scalar) {
        if stagedCount == stage.count { flush() }
        stage[stagedCount] = UInt8(ascii: mark)
        stagedCount += 1
    }

    private mutating func put(_ piece: UnsafeBufferPointer<UInt8>) {
        guard piece.count <= stage.count - stagedCount else {
            flush()
            return bytes += piece
        }
        UnsafeMutableRawBufferPointer(UnsafeMutableBufferPointer(rebasing: stage[stagedCount...])).copyMemory(
            from: UnsafeRawBufferPointer(piece))
        stagedCount += piece.count
    }

    private mutating func flush() {
        let staged = UnsafeBufferPointer(rebasing: stage[..<stagedCount])
        if bytes.isEmpty { bytes = Array(staged) } else { bytes += staged }
        stagedCount = 0
    }
}

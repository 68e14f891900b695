/// Writes compact JSON straight into bytes, with no tree in between.
package struct JSONWriter {
    package private(set) var bytes: [UInt8] = []
    /// Whether the next value or name follows another at its level.
    private var needsComma = false

    package static func bytes(_ write: (inout JSONWriter) -> Void) -> [UInt8] {
        var writer = JSONWriter()
        writer.bytes.reserveCapacity(480)
        write(&writer)
        return writer.bytes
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
        append("\"")
        append(name)
        append("\":")
        needsComma = false
    }

    package mutating func member(_ name: StaticString, _ value: (some JSONWritable)?) {
        self.name(name)
        if let value { value.write(to: &self) } else { null() }
    }

    package mutating func null() { literal("null") }

    /// A string whose content `write` appends, and which is known to need no escaping.
    package mutating func plainString(_ write: (inout [UInt8]) -> Void) {
        separate()
        append("\"")
        write(&bytes)
        append("\"")
    }

    fileprivate mutating func literal(_ text: StaticString) {
        separate()
        append(text)
    }

    fileprivate mutating func number(_ text: String) {
        separate()
        bytes.append(contentsOf: text.utf8)
    }

    fileprivate mutating func string(_ text: String) {
        var text = text
        plainString { output in
            text.withUTF8 { utf8 in
                var runStart = 0
                for (index, byte) in utf8.enumerated()
                where byte < 0x20 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") {
                    output.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[runStart..<index]))
                    output.append(contentsOf: Self.escape(for: byte).utf8)
                    runStart = index + 1
                }
                output.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[runStart...]))
            }
        }
    }

    fileprivate mutating func member(_ member: JSON.Member) {
        string(member.name)
        append(":")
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
        _ open: StaticString, _ close: StaticString, _ content: (inout JSONWriter) -> Void
    ) {
        literal(open)
        needsComma = false
        content(&self)
        append(close)
        needsComma = true
    }

    private mutating func separate() {
        if needsComma { append(",") }
        needsComma = true
    }

    private mutating func append(_ text: StaticString) {
        text.withUTF8Buffer { bytes.append(contentsOf: $0) }
    }
}

package protocol JSONWritable {
    func write(to json: inout JSONWriter)
}

extension String: JSONWritable {
    package func write(to json: inout JSONWriter) { json.string(self) }
}

extension Bool: JSONWritable {
    package func write(to json: inout JSONWriter) { json.literal(self ? "true" : "false") }
}

extension Int: JSONWritable {
    package func write(to json: inout JSONWriter) { json.number(String(self)) }
}

extension Double: JSONWritable {
    package func write(to json: inout JSONWriter) { isFinite ? json.number(description) : json.null() }
}

extension Array: JSONWritable where Element: JSONWritable {
    package func write(to json: inout JSONWriter) { json.array(self) { $1.write(to: &$0) } }
}

extension JSON: JSONWritable {
    package func write(to json: inout JSONWriter) {
        switch self {
        case .null: json.null()
        case .bool(let value): value.write(to: &json)
        case .number(let text): json.number(text)
        case .string(let text): json.string(text)
        case .array(let elements): elements.write(to: &json)
        case .object(let members): json.object { for member in members { $0.member(member) } }
        }
    }
}

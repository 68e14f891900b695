/// A request's header fields. They stay bytes until someone asks for one.
package struct Headers: Sendable {
    struct Field {
        let name: Range<Int>
        let value: Range<Int>
    }

    let bytes: [UInt8]
    let fields: [Field]

    /// The field's value, with repeats joined by commas. `name` must be in lower case.
    package subscript(name: StaticString) -> String? {
        var joined: String?
        for field in fields where matches(field, name) {
            let value = bytes.withUnsafeBufferPointer { $0[field.value].latin1Text }
            if joined == nil { joined = value } else { joined?.append(", " + value) }
        }
        return joined
    }

    /// The items of a comma-separated field, in lower case.
    package func list(_ name: StaticString) -> [String] {
        self[name]?.lowercased().items(separatedBy: ",") ?? []
    }

    func count(of name: StaticString) -> Int { fields.count { matches($0, name) } }

    private func matches(_ field: Field, _ name: StaticString) -> Bool {
        // Setting this bit lowers a letter, and turns no other token character into a letter or `-`.
        field.name.count == name.utf8CodeUnitCount
            && name.withUTF8Buffer { name in zip(field.name, name).allSatisfy { bytes[$0] | 0x20 == $1 } }
    }
}

extension String {
    /// The non-empty pieces between an ASCII separator, without the blanks around them.
    package func items(separatedBy separator: Unicode.Scalar) -> [String] {
        Array(utf8).split(separator: UInt8(ascii: separator)).map(\.withoutBlanks).filter { !$0.isEmpty }
            .map { String(decoding: $0, as: UTF8.self) }
    }
}

/// A request's header fields. They stay the lines that they came as until someone asks for one.
package struct Headers: Sendable {
    /// Which lengths of name occur. Most fields that are asked for are absent, and this shows it without a search.
    struct NameLengths {
        private var bits: UInt64 = 0

        mutating func insert(_ length: Int) { bits |= 1 &<< length }
        func mayContain(_ length: Int) -> Bool { bits & (1 &<< length) != 0 }
    }

    /// Each has passed `nameLength(of:)`, and has its line end.
    let lines: [UInt8]
    let nameLengths: NameLengths

    /// The field's value, with repeats joined by commas. `name` must be in lower case.
    package subscript(name: StaticString) -> String? {
        nameLengths.mayContain(name.utf8CodeUnitCount) ? search(for: name).joined : nil
    }

    /// The items of a comma-separated field, in lower case.
    package func list(_ name: StaticString) -> [String] {
        self[name]?.lowercased().items(separatedBy: ",") ?? []
    }

    /// Whether a proxy has passed the request on, as far as it says so.
    package var showProxy: Bool {
        self["forwarded"] != nil || self["via"] != nil || hasName(startingWith: "x-forwarded-")
    }

    private func hasName(startingWith start: StaticString) -> Bool {
        lines.withUnsafeBufferPointer { lines in
            var rest = lines[...]
            while !rest.isEmpty {
                if start.withUTF8Buffer({ rest.starts(with: $0) { $0 | 0x20 == $1 } }) { return true }
                rest = rest[rest.index(ofFirst: "\n")...].dropFirst()
            }
            return false
        }
    }

    func search(for name: StaticString) -> (joined: String?, count: Int) {
        lines.withUnsafeBufferPointer { lines in
            var joined = String?.none
            var count = 0
            var rest = lines[...]
            while !rest.isEmpty {
                let line = rest[..<rest.index(ofFirst: "\n")]
                rest = rest[line.endIndex...].dropFirst()
                guard let value = Self.value(in: line, named: name)?.latin1Text else { continue }
                if count == 0 { joined = value } else { joined?.append(", " + value) }
                count += 1
            }
            return (joined, count)
        }
    }

    /// Checks that a line is a field (RFC 9112, section 5).
    static func nameLength(of line: ByteSlice) throws(ProtocolError) -> Int {
        let name = line.prefix(while: \.isToken)
        guard !name.isEmpty, line[name.endIndex...].first == UInt8(ascii: ":") else {
            throw ProtocolError("A header must be `Name: value` on one line, with no space before the colon.")
        }
        guard line[name.endIndex...].allSatisfy(\.isFieldContent) else {
            throw ProtocolError("A header's value holds a control character, such as a bare CR or a NUL.")
        }
        return name.count
    }

    private static func value(in line: ByteSlice, named name: StaticString) -> ByteSlice? {
        let colon = line.startIndex + name.utf8CodeUnitCount
        // Setting this bit lowers a letter, and turns no other token character into a letter or `-`.
        guard colon < line.endIndex, line[colon] == UInt8(ascii: ":"),
            name.withUTF8Buffer({ zip(line, $0).allSatisfy { $0 | 0x20 == $1 } })
        else { return nil }
        return line[(colon + 1)...].dropLast(line.last == .carriageReturn ? 1 : 0).withoutBlanks
    }
}

extension String {
    /// The non-empty pieces between an ASCII separator, without the blanks around them.
    package func items(separatedBy separator: Unicode.Scalar) -> [String] {
        Array(utf8).split(separator: UInt8(ascii: separator)).map(\.withoutBlanks).filter { !$0.isEmpty }
            .map { String(decoding: $0, as: UTF8.self) }
    }
}

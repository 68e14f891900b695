import Domain
import JSON

/// Reads the named values of a body or a query as people send them, and collects every fault.
///
/// The names that are asked for are the known ones: `finish` refuses whatever is left over.
package struct Fields {
    /// Leaves room in the reply for the faults of the known fields.
    private static let maximumUnknown = 50

    private var unread: [JSON.Member]
    private var known: [String] = []
    /// Such as `coordinate.`, inside a nested object.
    private let prefix: String
    package var validation: Validation

    package init(_ members: [JSON.Member], prefix: String = "", validation: Validation = Validation()) {
        self.unread = members
        self.prefix = prefix
        self.validation = validation
    }

    /// For read-only fields, so that a fetched resource can be sent back.
    package mutating func ignore(_ names: [String]) {
        unread.removeAll { member in names.contains { Self.isSpelling(member.name, of: $0) } }
    }

    package mutating func reject(_ name: String, _ code: FieldError.Code, _ explanation: String) {
        validation.reject(prefix + name, code, explanation)
    }

    package mutating func finish() -> Validation {
        for member in unread.prefix(Self.maximumUnknown) {
            let name = String(member.name.unicodeScalars.prefix(64))
            let all = known.isEmpty ? "None is taken here." : "Known here: \(known.joined(separator: ", "))."
            let hint = name.nearest(in: known).map { "Did you mean \($0)?" } ?? all
            reject(name, .unknownField, "is not a known name. \(hint)")
        }
        unread = []
        return validation
    }

    /// - Parameter convert: Gives `nil` after rejecting the value, which then counts as absent.
    package mutating func read<Value>(_ name: String, convert: (JSON, inout Fields) -> Field<Value>?)
        -> Field<Value>
    {
        guard let value = take(name) else { return .absent }
        if case .null = value { return .null }
        return convert(value, &self) ?? .absent
    }

    /// Reads an object inside this one, reporting its faults under `name`.
    package mutating func nested<Value>(_ value: JSON, named name: String, read: (inout Fields) -> Value)
        -> Value?
    {
        guard let members = value.members else { return wrongType(name, "an object") }
        var inner = Fields(members, prefix: "\(prefix)\(name).", validation: validation)
        let result = read(&inner)
        validation = inner.finish()
        return result
    }

    package mutating func objects<Value>(_ name: String, read: (inout Fields) -> Value) -> [Value?] {
        guard let value = take(name), value != .null else { return [] }
        guard let elements = value.elements else { return wrongType(name, "an array") ?? [] }
        var values: [Value?] = []
        for (index, element) in elements.enumerated() where !validation.isFull {
            values.append(nested(element, named: "\(name)[\(index)]", read: read))
        }
        return values
    }

    package mutating func wrongType<Value>(_ name: String, _ expected: String) -> Value? {
        reject(name, .wrongType, "must be \(expected).")
        return nil
    }

    private mutating func take(_ name: String) -> JSON? {
        if known.isEmpty { known.reserveCapacity(12) }
        known.append(name)
        guard let index = unread.firstIndex(where: { Self.isSpelling($0.name, of: name) }) else { return nil }
        let (value, count) = (unread[index].value, unread.count)
        unread.removeAll { Self.isSpelling($0.name, of: name) }
        guard unread.count < count - 1 else { return value }
        reject(name, .repeatedField, "is given more than once.")
        return nil
    }

    /// Letter case, `_` and `-` do not count. `name` holds letters only.
    static func isSpelling(_ text: String, of name: String) -> Bool {
        guard text.utf8.count >= name.utf8.count else { return false }
        var wanted = name.utf8.makeIterator()
        for byte in text.utf8 where byte != UInt8(ascii: "_") && byte != UInt8(ascii: "-") {
            guard let letter = wanted.next(), letter | 0x20 == byte | 0x20 else { return false }
        }
        return wanted.next() == nil
    }
}

/// A JSON value as it was written.
package enum JSON: Equatable, Sendable {
    package struct Member: Equatable, Sendable {
        package let name: String
        package let value: JSON

        package init(_ name: String, _ value: JSON) {
            self.name = name
            self.value = value
        }
    }

    case null
    case bool(Bool)
    /// The number's own text, so that nothing is rounded before its reader knows which type it wants.
    case number(String)
    case string(String)
    case array([JSON])
    /// In order, with any repeated names.
    case object([Member])

    /// The first member of this name, if this is an object.
    package subscript(name: String) -> JSON? {
        members?.first { $0.name.utf8.elementsEqual(name.utf8) }?.value
    }

    package var members: [Member]? { if case .object(let members) = self { members } else { nil } }
    package var elements: [JSON]? { if case .array(let elements) = self { elements } else { nil } }
    package var string: String? { if case .string(let text) = self { text } else { nil } }

    /// A number, or a string that holds one. One too large for a `Double` is infinite.
    package var double: Double? {
        switch self {
        case .number(let text): Double(text)
        case .string(let text):
            if case .number(let text) = try? JSON(parsing: Array(text.utf8)) { Double(text) } else { nil }
        case .null, .bool, .array, .object: nil
        }
    }
}

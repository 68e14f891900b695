/// One field of a merge patch. Creating a resource is patching a blank one.
package enum Patch<Value: Sendable & Equatable>: Equatable, Sendable {
    case absent
    case null
    case value(Value)

    package var value: Value? { applied(to: nil) }

    package func applied(to current: Value?) -> Value? {
        switch self {
        case .absent: current
        case .null: nil
        case .value(let value): value
        }
    }
}

package struct FieldError: Equatable, Sendable {
    package enum Code: String, Sendable {
        case required
        case wrongType = "wrong_type"
        case invalid
        case tooLong = "too_long"
        case outOfRange = "out_of_range"
        case unknownField = "unknown_field"
        case repeatedField = "repeated_field"
    }

    package let field: String
    package let code: Code
    package let message: String
}

package struct FieldError: Equatable, Sendable {
    package enum Code: String, CaseIterable, Sendable {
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

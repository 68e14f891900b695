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

extension Refusal {
    /// For an input with one fault.
    /// - Parameter explanation: Continues a sentence that starts with the field's name.
    package static func invalid(_ field: String, _ code: FieldError.Code, _ explanation: String) -> Refusal {
        .invalid([FieldError(field: field, code: code, message: "\(field) \(explanation)")])
    }
}

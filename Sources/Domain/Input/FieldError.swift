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

    /// What a client needs to put a fault into words of its own.
    package enum Parameter: Equatable, Sendable {
        case text(String)
        case number(Double)
    }

    package let field: String
    package let code: Code
    package let message: String
    package var params: [String: Parameter] = [:]
}

extension [String: FieldError.Parameter] {
    package static func limit(_ limit: Int) -> Self { ["limit": .number(Double(limit))] }

    /// - Parameter kind: Of the value that the field takes, like `email`.
    package static func expected(_ kind: String) -> Self { ["expected": .text(kind)] }
}

extension Refusal {
    /// For an input with one fault.
    /// - Parameter explanation: Continues a sentence that starts with the field's name.
    package static func invalid(
        _ field: String, _ code: FieldError.Code, _ explanation: String,
        _ params: [String: FieldError.Parameter] = [:]
    ) -> Refusal {
        .invalid([FieldError(field: field, code: code, message: "\(field) \(explanation)", params: params)])
    }
}

/// Collects the faults of one input, so that all of them are reported at once.
///
/// Whoever reads the input starts the list with the fields that it could not read, and the rules go on.
package struct Validation: Sendable {
    /// Keeps a reply small when a body is a megabyte of bad fields.
    private static let maximumErrors = 200

    package private(set) var errors: [FieldError] = []

    package init() {}

    /// Whether further faults would go unreported, so that looking for them is wasted.
    package var isFull: Bool { errors.count >= Self.maximumErrors }

    /// Keeps a field's first fault only: one that has the wrong type is not also missing.
    /// - Parameter explanation: Continues a sentence that starts with the field's name.
    package mutating func reject(_ field: String, _ code: FieldError.Code, _ explanation: String) {
        guard !isFull else { return }
        let isKnown = errors.contains { $0.field == field || field.utf8.starts(with: "\($0.field).".utf8) }
        if !isKnown {
            errors.append(FieldError(field: field, code: code, message: "\(field) \(explanation)"))
        }
    }

    package func requireValid() throws(Refusal) {
        guard errors.isEmpty else { throw .invalid(errors) }
    }

    package mutating func require<Value>(_ value: Value?, _ field: String) -> Value? {
        if value == nil { rejectMissing(field) }
return value
}

mutating func rejectMissing(_ field: String) { reject(field, .required, "is required, and cannot be empty.") }

    /// Text as it was sent, or `nil` if it is blank.
    package mutating func text(_ text: String?, _ field: String, limit: Int) -> String? {
        guard let text else { return nil }
        if text.utf8.count > limit, case let length = text.unicodeScalars.count, length > limit {
            reject(field, .tooLong, "has \(length) characters; the limit is \(limit).")
            return nil
        }
        if text.holdsNUL { reject(field, .invalid, "cannot contain a NUL character.") }
        return text.isBlank ? nil : text
    }

    /// Trimmed text with no line break or other control character, or `nil` if it is blank.
    package mutating func singleLine(_ typed: String?, _ field: String, limit: Int) -> String? {
        guard let line = text(typed?.trimmed, field, limit: limit) else { return nil }
        if line.unicodeScalars.contains(where: \.isControl) {
            reject(field, .invalid, "must be one line, with no control characters.")
        }
        return line
    }

    

    /// One e-mail address, without what came along with it.
package mutating func address(_ typed: String?, _ field: String) -> String? {
guard let text = singleLine(typed, field, limit: 254) else { return nil }
        guard let address = EmailAddress(typed: text) else {
            reject(field, .invalid, "must be exactly one address with a whole domain, like name@example.com.")
            return text
        }
        return address.text
    }

    @_specialize(where Number == Int)
    package mutating func number<Number: Comparable>(
        _ number: Number?, _ field: String, in range: ClosedRange<Number>
    ) -> Number? {
        guard let number, !range.contains(number) else { return number }
        reject(field, .outOfRange, "must be from \(range.lowerBound) to \(range.upperBound).")
        return nil
    }
}

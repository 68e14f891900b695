/// What a request gives for the fields of a table, by their names. Creating a resource is patching a blank one.
package struct FieldPatch: Sendable, ExpressibleByDictionaryLiteral {
    private var given: [(name: String, value: FieldValue)]

    package init(dictionaryLiteral values: (String, FieldValue)...) { given = values }

    var names: [String] { given.map(\.name) }

    package mutating func set(_ name: String, to value: FieldValue) { given.append((name, value)) }

    /// Takes out a field, and returns what was given for it.
    mutating func remove(_ name: String) -> FieldValue? {
        defer { given.removeAll { $0.name == name } }
        return given.last { $0.name == name }?.value
    }

    /// Holds each given value to its field's rule. A text that `old` has already stays, even if an earlier rule let it in.
    /// - Parameter prefix: What stands before the fields' names where this input is part of another.
    func applied<Details: FieldTable>(to old: Details?, prefix: String = "", _ check: inout Validation)
        -> Details
    {
        var details = old ?? .blank
        details.updateFields { field, value in
            guard !field.hasOwnRule else { return }
            let name = field.name.description
            guard let new = given.last(where: { $0.name == name })?.value else {
                if old == nil, field.isRequired { check.rejectMissing(prefix + name) }
                return
            }
            guard old == nil || !new.isSameText(as: value) else { return }
            if let accepted = check.value(new, of: field, named: prefix + name) {
                value = accepted
            } else if field.isRequired {
                check.rejectMissing(prefix + name)
            } else {
                value = Details.blank.values.first { $0.field.name.description == name }?.value ?? value
            }
        }
        return details
    }
}

extension FieldValue {
    /// Compares bytes, since comparing strings can take very long.
    fileprivate func isSameText(as other: FieldValue) -> Bool {
        guard case .text(let text?) = self, case .text(let otherText?) = other else { return false }
        return text.utf8.elementsEqual(otherText.utf8)
    }
}

extension Validation {
    /// `nil` for a value that is `null`, blank or refused.
    fileprivate mutating func value(_ value: FieldValue, of field: Field, named name: String) -> FieldValue? {
        switch (value, field.rule) {
        case (.text(let typed), .line(let limit)): singleLine(typed, name, limit: limit).map(FieldValue.text)
        case (.text(let typed), .text(let limit)): text(typed, name, limit: limit).map(FieldValue.text)
        case (.text(let typed), .emailAddress): address(typed, name).map(FieldValue.text)
        case (.text(let typed), .phoneNumber): phoneNumber(typed, name).map(FieldValue.text)
        case (.text(let typed), .language): language(typed, name).map(FieldValue.text)
        case (.text(let typed), _): text(typed, name, limit: .max).map(FieldValue.text)
        case (.flag(let flag), _): flag.map(FieldValue.flag)
        case (.number(let typed), _): number(typed, name, in: field.range).map(FieldValue.number)
        case (.instant(let instant), _): instant.map(FieldValue.instant)
        case (.tags(let typed), _): .tags(tags(typed, name))
        case (.leadTime(let time), _): time.map(FieldValue.leadTime)
        case (.leadTimes(let typed), _): .leadTimes(leadTimes(typed, name))
        }
    }
}

/// The part of a resource that a client fills in, with a table of its fields.
///
/// Requests, replies, exports, sheets, database rows and the overrides of a series all follow from that table. It is
/// a function and not an array of key paths, since every row of every page goes through it, and a call costs less.
package protocol FieldTable: Sendable {
    /// Every field has its default.
    static var blank: Self { get }

    /// Has one line for each field.
    mutating func visitFields(with table: inout some FieldVisitor & ~Copyable)
}

/// What a line of a table says of a field, besides where its value is.
package struct Field: Sendable {
    /// What a request's value is held to.
    package enum Rule: Sendable {
        /// Only the rule of its type.
        case any
        case line(limit: Int)
        case text(limit: Int)
        case emailAddress
        case phoneNumber
        case language
        case number(ClosedRange<Int>)
        /// It depends on other fields, so the resource's input reads and checks it.
        case own
    }

    package enum Access: Sendable {
        case staff
        /// A guest gives it when booking, and only staff read it.
        case fromGuests
        case guests
    }

    /// As JSON spells it.
    package let name: StaticString
    package let rule: Rule
    package let access: Access
    package fileprivate(set) var isRequired: Bool

    init(_ name: StaticString, _ rule: Rule = .any, for access: Access = .staff, isRequired: Bool = false) {
        self.name = name
        self.rule = rule
        self.access = access
        self.isRequired = isRequired
    }

    package var hasOwnRule: Bool { if case .own = rule { true } else { false } }
    package var range: ClosedRange<Int> { if case .number(let range) = rule { range } else { .min ... .max } }
}

/// Reads or writes the fields of a table, in the table's order.
package protocol FieldVisitor: ~Copyable {
    mutating func visit(_ text: inout String?, _ field: Field)
    mutating func visit(_ flag: inout Bool, _ field: Field)
    mutating func visit(_ number: inout Int, _ field: Field)
    mutating func visit(_ instant: inout Instant?, _ field: Field)
    mutating func visit(_ tags: inout [String], _ field: Field)
    mutating func visit(_ time: inout LeadTime?, _ field: Field)
    mutating func visit(_ times: inout [LeadTime], _ field: Field)
}

// A value that cannot be `nil` is required. Until it has one, it holds a placeholder.
extension FieldVisitor where Self: ~Copyable {
    mutating func visit(_ text: inout String, _ field: Field) {
        var optional = text.isEmpty ? nil : text
        visit(&optional, field.required)
        if let optional { text = optional }
    }

    mutating func visit(_ instant: inout Instant, _ field: Field) {
        var optional: Instant? = instant
        visit(&optional, field.required)
        if let optional { instant = optional }
    }
}

extension Field {
    fileprivate var required: Field {
        var field = self
        field.isRequired = true
        return field
    }
}

import Foundation
import FrontdeskJSON
import FrontdeskWire

/// One line of a table that says how the properties of a public type are read from replies and written to requests.
struct Property<Owner> {
    let name: String
    private let value: (Owner) -> (any Argument)?
    private let read: (inout Owner, inout FieldReader) -> Void

    static func text(_ name: String, _ path: WritableKeyPath<Owner, String?>) -> Self {
        Self(name, optional: path) { $0.text(name).value }
    }

    static func named<Name: RawRepresentable<String> & Argument>(
        _ name: String, _ path: WritableKeyPath<Owner, Name?>
    ) -> Self {
        Self(name, optional: path) { $0.named(name) }
    }

    static func span(_ name: String, _ path: WritableKeyPath<Owner, Frontdesk.Span?>) -> Self {
        Self(name, optional: path) { $0.text(name).value.map { Frontdesk.Span($0) } }
    }

    static func spans(_ name: String, _ path: WritableKeyPath<Owner, [Frontdesk.Span]>) -> Self {
        Self(name, path) { $0.texts(name).value?.map { Frontdesk.Span($0) } }
    }

    static func time(_ name: String, _ path: WritableKeyPath<Owner, Date?>) -> Self {
        Self(name, optional: path) { $0.time(name) }
    }

    static func texts(_ name: String, _ path: WritableKeyPath<Owner, [String]>) -> Self {
        Self(name, path) { $0.texts(name).value }
    }
    static func flag(_ name: String, _ path: WritableKeyPath<Owner, Bool>) -> Self {
        Self(name, path) { $0.flag(name).value }
    }
    static func number(_ name: String, _ path: WritableKeyPath<Owner, Int>) -> Self {
        Self(name, path) { $0.integer(name).value }
    }

    func member(of owner: Owner) -> JSON.Member { JSON.Member(name, value(owner)?.json ?? .null) }
    func read(into owner: inout Owner, from fields: inout FieldReader) { read(&owner, &fields) }
}

extension Property {
    private init<Value: Argument>(
        _ name: String, optional path: WritableKeyPath<Owner, Value?>,
        read: @escaping (inout FieldReader) -> Value?
    ) {
        self.init(name: name) {
            $0[keyPath: path]
        } read: {
            $0[keyPath: path] = read(&$1)
        }
    }

    /// A reply that lacks the field, as an older server's may, leaves the property at its default.
    init<Value: Argument>(
        _ name: String, _ path: WritableKeyPath<Owner, Value>, read: @escaping (inout FieldReader) -> Value?
    ) {
        self.init(name: name) {
            $0[keyPath: path]
        } read: { owner, fields in
            if let value = read(&fields) { owner[keyPath: path] = value }
        }
    }
}

import Domain
import Foundation
import FrontdeskJSON
import FrontdeskWire

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// What the client makes of one JSON object. Fields that it does not ask for are ignored.
package protocol ReplyValue: Sendable {
    init(_ fields: inout FieldReader)
}

/// A whole reply.
package struct Reply: Sendable {
    let head: HTTPURLResponse
    let bytes: [UInt8]

    init(_ head: HTTPURLResponse, reading body: AsyncThrowingStream<Data, any Error>) async throws {
        self.head = head
        bytes = try await body.reduce(into: []) { $0 += $1 }
        // A body that is cancelled just ends.
        try Task.checkCancellation()
    }

    package var text: String { String(decoding: bytes, as: UTF8.self) }

    func value<Value: ReplyValue>() throws(Frontdesk.Problem) -> Value { try read(Value.init) }

    package func read<Value>(_ read: (inout FieldReader) -> Value) throws(Frontdesk.Problem) -> Value {
        try Self.read(try? JSON(parsing: bytes), status: head.statusCode, read)
    }

    func values<Value>(_ read: (inout FieldReader) -> Value) throws(Frontdesk.Problem) -> [Value] {
        guard let rows = (try? JSON(parsing: bytes))?.elements else {
            throw Frontdesk.Problem(unexpected: "It is not a JSON array.", status: head.statusCode)
        }
        return try rows.map { row throws(Frontdesk.Problem) in
            try Self.read(row, status: head.statusCode, read)
        }
    }

    static func read<Value>(_ json: JSON?, status: Int, _ read: (inout FieldReader) -> Value) throws(Frontdesk
        .Problem) -> Value
    {
        guard let members = json?.members else {
            throw Frontdesk.Problem(unexpected: "It is not a JSON object.", status: status)
        }
        var fields = FieldReader(members, ignoresUnknown: true)
        let value = read(&fields)
        if let fault = fields.validation.errors.first {
            throw Frontdesk.Problem(unexpected: fault.message, status: status)
        }
        return value
    }
}

// After a fault these give a placeholder, which is never used.
extension FieldReader {
    mutating func uuid(_ name: String) -> UUID? { id(name).flatMap { UUID(uuidString: $0.description) } }
    mutating func link(_ name: String) -> URL? { text(name).value.flatMap { URL(string: $0) } }
    mutating func named<Name: RawRepresentable<String>>(_ name: String) -> Name? {
        text(name).value.flatMap(Name.init)
    }
    mutating func time(_ name: String) -> Date? { instant(name).value.map(Date.init) }
    mutating func requiredTime(_ name: String) -> Date { Date(requiredInstant(name)) }

    mutating func requiredUUID(_ name: String) -> UUID {
        let id = uuid(name)
        return required(name, id) ?? UUID()
    }

    mutating func requiredDay(_ name: String) -> Frontdesk.Day {
        let day = day(name).value
        return Frontdesk.Day(required(name, day) ?? Domain.Day(number: 0))
    }

    /// The last part of the resource's own `url`.
    mutating func secretInURL() -> String { String(requiredText("url").split(separator: "/").last ?? "") }

    /// An object's members as texts, without those that have none.
    mutating func textsByName(_ name: String) -> [String: String] {
        read(name) { value, _ in .value(value.textsByName) }.value ?? [:]
    }

    mutating func list<Value: ReplyValue>(_ name: String) -> [Value] {
        objects(name, read: Value.init).compactMap(\.self)
    }

    mutating func object<Value>(_ name: String, _ read: (inout FieldReader) -> Value?) -> Value? {
        var found: Value?
        let _: Patch<Bool> = self.read(name) { value, fields in
            found = fields.nested(value, named: name, read: read) ?? nil
            return nil
        }
        return found
    }
}

extension Date {
    init(_ instant: Instant) { self.init(timeIntervalSince1970: Double(instant.milliseconds) / 1000) }
}

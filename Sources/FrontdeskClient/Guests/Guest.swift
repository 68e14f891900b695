import Domain
import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// A person, as staff know her by her address.
    @dynamicMemberLookup
    public struct Guest: Identifiable, Hashable, Codable, Sendable {
        /// The part that staff fill in.
        public struct Details: Hashable, Codable, Sendable {
            /// No two guests have the same. A new one goes onto her bookings too, and replaces her links.
            public var email: String
            /// Her name.
            public var name: String?
            /// Her phone number.
            public var phone: String?
            /// Like `de`.
            public var language: String?
            /// Up to 2,000 characters, for the staff.
            public var note: String?

            /// A guest with this address, and whatever else `configure` sets.
            public init(email: String, name: String? = nil, configure: (inout Details) -> Void = { _ in }) {
                self.email = email
                self.name = name
                configure(&self)
            }
        }

        /// Her id.
        public let id: UUID
        /// The part that staff fill in.
        public let details: Details
        /// Her bookings, booked or waiting, past or coming.
        public var bookingCount: Int = 0
        /// Those of them that are checked in.
        public var checkedInCount: Int = 0
        /// Her late cancellations.
        public var lateCount: Int = 0
        /// How often she has not come.
        public var noShowCount: Int = 0
        /// When she was created.
        public var createdAt: Date = Date()
        /// When she was last written.
        public var updatedAt: Date = Date()

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(id: UUID = UUID(), details: Details, configure: (inout Self) -> Void = { _ in }) {
            self.id = id
            self.details = details
            configure(&self)
        }

        /// Reads a field of ``details``.
        public subscript<Value>(dynamicMember field: KeyPath<Details, Value>) -> Value {
            details[keyPath: field]
        }
    }
}

extension Frontdesk.Guest.Details: Editable {
    private static var table: [Property<Self>] {
        [
            Property("email", \.email) { $0.requiredText("email") },
            .text("name", \.name),
            .text("phone", \.phone),
            .text("language", \.language),
            .text("note", \.note),
        ]
    }

    var fields: [JSON.Member] { Self.table.map { $0.member(of: self) } }

    init(_ fields: inout FieldReader) {
        self.init(email: "")
        for property in Self.table { property.read(into: &self, from: &fields) }
    }
}

extension Frontdesk.Guest: EditableResource {
    var path: String { "/guests/\(id)" }

    package init(_ fields: inout FieldReader) {
        id = fields.requiredUUID("id")
        createdAt = fields.requiredTime("createdAt")
        updatedAt = fields.requiredTime("updatedAt")
        details = Details(&fields)
        bookingCount = fields.requiredCount("bookingCount")
        checkedInCount = fields.requiredCount("checkedInCount")
        lateCount = fields.requiredCount("lateCount")
        noShowCount = fields.requiredCount("noShowCount")
    }
}

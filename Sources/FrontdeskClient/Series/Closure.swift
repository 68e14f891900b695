import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// Days on which no series has a date.
    @dynamicMemberLookup
    public struct Closure: Identifiable, Hashable, Codable, Sendable {
        /// The part that an organiser fills in, and that guests see.
        public struct Details: Hashable, Codable, Sendable {
            /// The first day, in each series' own zone.
            public var from: Day
            /// The last day, up to a year later.
            public var through: Day
            /// What guests are told.
            public var reason: String
            /// With one, only the dates that have it are closed.
            public var tag: String?

            /// Makes a closure of these days.
            public init(from: Day, through: Day, reason: String, tag: String? = nil) {
                self.from = from
                self.through = through
                self.reason = reason
                self.tag = tag
            }
        }

        /// Its id.
        public let id: UUID
        /// The part that an organiser fills in.
        public let details: Details
        /// When it was created.
        public var createdAt: Date = Date()
        /// When it was last written.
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

extension Frontdesk.Closure.Details: Editable, ReplyValue {
    var fields: [JSON.Member] { members(["from": from, "through": through, "reason": reason, "tag": tag]) }

    package init(_ fields: inout FieldReader) {
        from = fields.requiredDay("from")
        through = fields.requiredDay("through")
        reason = fields.requiredText("reason")
        tag = fields.text("tag").value
    }
}

extension Frontdesk.Closure: EditableResource {
    var path: String { "/closures/\(id)" }

    package init(_ fields: inout FieldReader) {
        id = fields.requiredUUID("id")
        createdAt = fields.requiredTime("createdAt")
        updatedAt = fields.requiredTime("updatedAt")
        details = Details(&fields)
    }
}

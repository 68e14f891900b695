import Domain
import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// An event that repeats. Its occurrences are ordinary events.
    @dynamicMemberLookup
    public struct Series: Identifiable, Hashable, Codable, Sendable {
        /// The part that an organiser fills in.
        public struct Details: Hashable, Codable, Sendable {
            /// The first occurrence. The others keep its times on the wall clock of its zone, or of the desk's.
            public var event: Event.Details
            /// How it repeats, like `FREQ=WEEKLY;BYDAY=MO` (RFC 5545).
            public var repeatRule: String
            /// The days on which it does not occur.
            public var except: [Day]
            /// Whether guests book it only whole. A course must end within 100 dates.
            public var isCourse: Bool

            /// A series that repeats `event`.
            public init(
                _ event: Event.Details, repeatRule: String, except: [Day] = [], isCourse: Bool = false
            ) {
                self.event = event
                self.repeatRule = repeatRule
                self.except = except
                self.isCourse = isCourse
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

extension Frontdesk.Series.Details: Editable {
    var fields: [JSON.Member] {
        event.fields + members(["repeat": repeatRule, "except": except, "isCourse": isCourse])
    }
}

extension Frontdesk.Series: EditableResource {
    var path: String { "/series/\(id)" }

    package init(_ fields: inout FieldReader) {
        id = fields.requiredUUID("id")
        createdAt = fields.requiredTime("createdAt")
        updatedAt = fields.requiredTime("updatedAt")
        details = Details(
            Frontdesk.Event.Details(&fields), repeatRule: fields.requiredText("repeat"),
            except: fields.days("except").value?.map(Frontdesk.Day.init) ?? [],
            isCourse: fields.isTrue("isCourse"))
    }
}

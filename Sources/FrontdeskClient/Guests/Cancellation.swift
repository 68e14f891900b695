import Domain
import Foundation
import FrontdeskWire

extension Frontdesk {
    /// The trace that a booking leaves when its party gives up seats, or does not come.
    public struct Cancellation: Identifiable, Hashable, Codable, Sendable, ReplyValue {
        /// How the seats were given up.
        public struct Kind: RawRepresentable, Hashable, Codable, Sendable {
            /// In time.
            public static let early: Self = Self(rawValue: "early")
            /// After the event's `cancelBy`.
            public static let late: Self = Self(rawValue: "late")
            /// The party did not come.
            public static let noShow: Self = Self(rawValue: "no_show")

            /// Its name in the API. A newer server may send one that has no constant here.
            public let rawValue: String

            /// The value that the API calls by this name.
            public init(rawValue: String) { self.rawValue = rawValue }
        }

        /// Its id.
        public let id: UUID
        /// The event that the seats were for.
        public var eventID: UUID
        /// The party that had them.
        public var participantID: UUID
        /// The guest who had the party's address.
        public var guestID: UUID?
        /// The party's name.
        public var name: String
        /// How many seats it gave up.
        public var seats: Int = 1
        /// How it did so.
        public var kind: Kind
        /// When it did so.
        public var createdAt: Date = Date()
        /// When it was last written.
        public var updatedAt: Date = Date()

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(
            id: UUID = UUID(), eventID: UUID, participantID: UUID, name: String, kind: Kind,
            configure: (inout Self) -> Void = { _ in }
        ) {
            self.id = id
            self.eventID = eventID
            self.participantID = participantID
            self.name = name
            self.kind = kind
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            id = fields.requiredUUID("id")
            eventID = fields.requiredUUID("eventId")
            participantID = fields.requiredUUID("participantId")
            guestID = fields.uuid("guestId")
            name = fields.requiredText("name")
            seats = fields.requiredCount("seats")
            kind = Kind(rawValue: fields.requiredText("kind"))
            createdAt = fields.requiredTime("createdAt")
            updatedAt = fields.requiredTime("updatedAt")
        }
    }
}

import Domain
import Foundation
import FrontdeskWire

extension Frontdesk {
    /// The trace that a booking leaves when its party gives up seats, or does not come.
    public struct Cancellation: Identifiable, Hashable, Sendable, ReplyValue {
        /// How the seats were given up.
        public struct Kind: RawRepresentable, Hashable, Sendable {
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
        public let eventID: UUID
        /// The party that had them.
        public let participantID: UUID
        /// The guest who had the party's address.
        public let guestID: UUID?
        /// The party's name.
        public let name: String
        /// How many seats it gave up.
        public let seats: Int
        /// How it did so.
        public let kind: Kind
        /// When it did so.
        public let createdAt: Date
        /// When it was last written.
        public let updatedAt: Date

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

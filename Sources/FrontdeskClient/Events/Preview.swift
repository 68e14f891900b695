import Foundation
import FrontdeskWire

extension Frontdesk {
    /// What a change to an event, a series or the closures would do.
    public struct Preview: Hashable, Sendable, ReplyValue {
        /// How many people would be told.
        public let noticeCount: Int
        /// How many addresses those people have.
        public let recipientCount: Int
        /// How many occurrences of a series would be deleted.
        public let deletedCount: Int
        /// How many would be cancelled and leave their series, since they have bookings.
        public let detachedCount: Int
        /// What would happen to each date.
        public let dates: [AffectedDate]
        /// The events that it would clash with.
        public let clashes: [Clash]

        package init(_ fields: inout FieldReader) {
            noticeCount = fields.requiredCount("noticeCount")
            deletedCount = fields.integer("deletedCount").value ?? 0
            detachedCount = fields.integer("detachedCount").value ?? 0
            recipientCount = fields.integer("recipientCount").value ?? 0
            dates = fields.list("dates")
            clashes = fields.list("clashes")
        }
    }

    /// One date of a ``Preview``.
    public struct AffectedDate: Hashable, Sendable, ReplyValue {
        /// What would happen to a date.
        public struct Action: RawRepresentable, Hashable, Sendable {
            /// It would be new.
            public static let created: Self = Self(rawValue: "created")
            /// It would keep its time.
            public static let changed: Self = Self(rawValue: "changed")
            /// It would get another time.
            public static let moved: Self = Self(rawValue: "moved")
            /// It would be called off.
            public static let cancelled: Self = Self(rawValue: "cancelled")
            /// It would be gone.
            public static let deleted: Self = Self(rawValue: "deleted")

            /// Its name in the API. A newer server may send one that has no constant here.
            public let rawValue: String

            /// The value that the API calls by this name.
            public init(rawValue: String) { self.rawValue = rawValue }
        }

        /// `nil` for one that would be created.
        public let eventID: UUID?
        /// Its title.
        public let title: String?
        /// When it starts.
        public let startDate: Date
        /// What would happen to it.
        public let action: Action
        /// How many seats are booked.
        public let participantCount: Int
        /// How many parties are waiting.
        public let waitingCount: Int
        /// How many people would be told.
        public let noticeCount: Int

        package init(_ fields: inout FieldReader) {
            eventID = fields.uuid("eventId")
            title = fields.text("title").value
            startDate = fields.requiredTime("startDate")
            action = Action(rawValue: fields.requiredText("action"))
            participantCount = fields.requiredCount("participantCount")
            waitingCount = fields.requiredCount("waitingCount")
            noticeCount = fields.requiredCount("noticeCount")
        }
    }
}

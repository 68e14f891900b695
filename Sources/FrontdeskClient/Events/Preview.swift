import Foundation
import FrontdeskWire

extension Frontdesk {
    /// What a change to an event, a series or the closures would do.
    public struct Preview: Hashable, Codable, Sendable, ReplyValue {
        /// How many people would be told.
        public var noticeCount: Int = 0
        /// How many addresses those people have.
        public var recipientCount: Int = 0
        /// How many occurrences of a series would be deleted.
        public var deletedCount: Int = 0
        /// How many would be cancelled and leave their series, since they have bookings.
        public var detachedCount: Int = 0
        /// What would happen to each date.
        public var dates: [AffectedDate] = []
        /// The events that it would clash with.
        public var clashes: [Clash] = []

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(configure: (inout Self) -> Void = { _ in }) {
            configure(&self)
        }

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
    public struct AffectedDate: Hashable, Codable, Sendable, ReplyValue {
        /// What would happen to a date.
        public struct Action: RawRepresentable, Hashable, Codable, Sendable {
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
        public var eventID: UUID?
        /// Its title.
        public var title: String?
        /// When it starts.
        public var startDate: Date
        /// What would happen to it.
        public var action: Action
        /// How many seats are booked.
        public var participantCount: Int = 0
        /// How many parties are waiting.
        public var waitingCount: Int = 0
        /// How many people would be told.
        public var noticeCount: Int = 0

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(startDate: Date, action: Action, configure: (inout Self) -> Void = { _ in }) {
            self.startDate = startDate
            self.action = action
            configure(&self)
        }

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

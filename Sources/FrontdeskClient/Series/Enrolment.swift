import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// The dates of a series that one party has booked together, as staff see them.
    public struct Enrolment: Identifiable, Hashable, Codable, Sendable, ReplyValue {
        /// Which dates of a series to book.
        public struct Dates: Hashable, Codable, Sendable {
            /// All that are left of a course.
            public static let wholeCourse: Dates = Dates(count: nil, start: nil)

            /// How many, or `nil` for a whole course.
            public let count: Int?
            /// No date starts earlier.
            public let start: Date?

            /// The next `count` of a series that is no course, and none before `start`. A guest may take up to 12.
            public static func next(_ count: Int, from start: Date? = nil) -> Dates {
                Dates(count: count, start: start)
            }

            var fields: [JSON.Member] { members(["count": count, "from": start]) }
        }

        /// Its id.
        public let id: UUID
        /// Whether the party has its seats.
        public var status: Participant.Status = .booked
        /// The guest's page for all the dates, if there is one and the token may change participants.
        @Redacted public var manageURL: URL?
        /// The party on each date.
        public var bookings: [Participant]

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(id: UUID = UUID(), bookings: [Participant], configure: (inout Self) -> Void = { _ in }) {
            self.id = id
            self.bookings = bookings
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            id = fields.requiredUUID("id")
            status = Participant.Status(rawValue: fields.requiredText("status"))
            manageURL = fields.link("manageUrl")
            bookings = fields.list("bookings")
        }
    }
}

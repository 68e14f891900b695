import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// The dates of a series that one party has booked together, as staff see them.
    public struct Enrolment: Identifiable, Hashable, Sendable, ReplyValue {
        /// Which dates of a series to book.
        public struct Dates: Hashable, Sendable {
            /// All that are left of a course.
            public static let wholeCourse: Dates = Dates(count: nil, start: nil)

            private let count: Int?
            private let start: Date?

            /// The next `count` of a series that is no course, and none before `start`. A guest may take up to 12.
            public static func next(_ count: Int, from start: Date? = nil) -> Dates {
                Dates(count: count, start: start)
            }

            var fields: [JSON.Member] { members(["count": count, "from": start]) }
        }

        /// Its id.
        public let id: UUID
        /// Whether the party has its seats.
        public let status: Participant.Status
        /// The guest's page for all the dates, if there is one and the token may change participants.
        public let manageURL: URL?
        /// The party on each date.
        public let bookings: [Participant]

        package init(_ fields: inout FieldReader) {
            id = fields.requiredUUID("id")
            status = Participant.Status(rawValue: fields.requiredText("status"))
            manageURL = fields.link("manageUrl")
            bookings = fields.list("bookings")
        }
    }
}

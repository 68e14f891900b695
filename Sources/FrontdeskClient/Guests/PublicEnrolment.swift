import Foundation
import FrontdeskWire

extension Frontdesk {
    /// A guest's own view of the dates that she has booked together.
    public struct PublicEnrolment: Identifiable, Hashable, Sendable, ReplyValue {
        /// The id that staff know it by.
        public let id: UUID
        /// Whoever has it may see and cancel all the dates, so keep it as you would a password.
        public let secret: String
        /// Whether the party has its seats.
        public let status: Participant.Status
        /// The guest's page for all the dates.
        public let manageURL: URL?
        /// A booking for each date, which can be cancelled alone.
        public let bookings: [Booking]

        package init(_ fields: inout FieldReader) {
            id = fields.requiredUUID("id")
            secret = fields.secretInURL()
            status = Participant.Status(rawValue: fields.requiredText("status"))
            manageURL = fields.link("manageUrl")
            bookings = fields.list("bookings")
        }
    }
}

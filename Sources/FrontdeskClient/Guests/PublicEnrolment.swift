import Foundation
import FrontdeskWire

extension Frontdesk {
    /// A guest's own view of the dates that she has booked together.
    public struct PublicEnrolment: Identifiable, Hashable, Codable, Sendable, ReplyValue {
        /// The id that staff know it by.
        public let id: UUID
        /// Whoever has it may see and cancel all the dates, so keep it as you would a password.
        @Redacted public var secret: String = UUID().uuidString
        /// Whether the party has its seats.
        public var status: Participant.Status = .booked
        /// The guest's page for all the dates.
        @Redacted public var manageURL: URL?
        /// A booking for each date, which can be cancelled alone.
        public var bookings: [Booking]

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(id: UUID = UUID(), bookings: [Booking], configure: (inout Self) -> Void = { _ in }) {
            self.id = id
            self.bookings = bookings
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            id = fields.requiredUUID("id")
            secret = fields.secretInURL()
            status = Participant.Status(rawValue: fields.requiredText("status"))
            manageURL = fields.link("manageUrl")
            bookings = fields.list("bookings")
        }
    }
}

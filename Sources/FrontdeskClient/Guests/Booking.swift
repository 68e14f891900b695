import Foundation
import FrontdeskWire

extension Frontdesk {
    /// A guest's own view of their party.
    public struct Booking: Identifiable, Hashable, Sendable, ReplyValue {
        /// The id that staff know the party by.
        public let id: UUID
        /// Whoever has it may see, change and cancel the booking, so keep it as you would a password.
        public let secret: String
        /// Who the party is.
        public let name: String
        /// Where its notices go.
        public let email: String?
        /// How many it is.
        public let seats: Int
        /// Of its notices and its page, or `nil` for the desk's.
        public let language: String?
        /// Whether it has its seats.
        public let status: Participant.Status
        /// Counts from 1, while it is waiting.
        public let waitlistPosition: Int?
        /// After it, cancelling is late. It is `nil` for a party that never is.
        public let cancelBy: Date?
        /// Whether cancelling would have been late when it was read.
        public let isLate: Bool
        /// Whether it could be moved then.
        public let isMovable: Bool
        /// The guest's own page.
        public let manageURL: URL?
        /// The page of the dates that were booked with it.
        public let allDatesURL: URL?
        /// The event that it is on.
        public let event: PublicEvent

        package init(_ fields: inout FieldReader) {
            id = fields.requiredUUID("id")
            secret = fields.secretInURL()
            name = fields.requiredText("name")
            email = fields.text("email").value
            seats = fields.requiredCount("seats")
            status = Participant.Status(rawValue: fields.requiredText("status"))
            waitlistPosition = fields.integer("waitlistPosition").value
            cancelBy = fields.time("cancelBy")
            isLate = fields.isTrue("isLate")
            isMovable = fields.isTrue("isMovable")
            manageURL = fields.link("manageUrl")
            allDatesURL = fields.link("allDatesUrl")
            language = fields.text("language").value
            let found = fields.object("event", PublicEvent.init)
            event = fields.required("event", found) ?? PublicEvent(&fields)
        }
    }
}

import Foundation
import FrontdeskWire

extension Frontdesk {
    /// A guest's own view of their party.
    public struct Booking: Identifiable, Hashable, Codable, Sendable, ReplyValue {
        /// The id that staff know the party by.
        public let id: UUID
        /// Whoever has it may see, change and cancel the booking, so keep it as you would a password.
        @Redacted public var secret: String = UUID().uuidString
        /// Who the party is.
        public var name: String
        /// Where its notices go.
        public var email: String?
        /// How many it is.
        public var seats: Int = 1
        /// Of its notices and its page, or `nil` for the desk's.
        public var language: String?
        /// Whether it has its seats.
        public var status: Participant.Status = .booked
        /// Counts from 1, while it is waiting.
        public var waitlistPosition: Int?
        /// After it, cancelling is late. It is `nil` for a party that never is.
        public var cancelBy: Date?
        /// Whether cancelling would have been late when it was read.
        public var isLate: Bool = false
        /// Whether it could be moved then.
        public var isMovable: Bool = true
        /// The guest's own page.
        @Redacted public var manageURL: URL?
        /// The page of the dates that were booked with it.
        @Redacted public var allDatesURL: URL?
        /// The event that it is on.
        public var event: PublicEvent

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(
            id: UUID = UUID(), name: String, event: PublicEvent, configure: (inout Self) -> Void = { _ in }
        ) {
            self.id = id
            self.name = name
            self.event = event
            configure(&self)
        }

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

import Foundation
import FrontdeskWire

extension Frontdesk {
    /// An event that overlaps another with the same host or place. It is a warning, and refuses nothing.
    public struct Clash: Hashable, Sendable, ReplyValue {
        /// The event's id.
        public let eventID: UUID
        /// Its title.
        public let title: String?
        /// When it starts.
        public let startDate: Date
        /// When it ends.
        public let endDate: Date?
        /// Who leads it.
        public let host: String?
        /// The name of its place.
        public let locationName: String?

        package init(_ fields: inout FieldReader) {
            eventID = fields.requiredUUID("eventId")
            title = fields.text("title").value
            startDate = fields.requiredTime("startDate")
            endDate = fields.time("endDate")
            host = fields.text("host").value
            locationName = fields.text("locationName").value
        }
    }
}

import Foundation
import FrontdeskWire

extension Frontdesk {
    /// An event that overlaps another with the same host or place. It is a warning, and refuses nothing.
    public struct Clash: Hashable, Codable, Sendable, ReplyValue {
        /// The event's id.
        public var eventID: UUID
        /// Its title.
        public var title: String?
        /// When it starts.
        public var startDate: Date
        /// When it ends.
        public var endDate: Date?
        /// Who leads it.
        public var host: String?
        /// The name of its place.
        public var locationName: String?

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(eventID: UUID, startDate: Date, configure: (inout Self) -> Void = { _ in }) {
            self.eventID = eventID
            self.startDate = startDate
            configure(&self)
        }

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

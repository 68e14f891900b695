import Foundation
import FrontdeskWire

extension Frontdesk {
    /// A course, or the next dates of a series, as guests see it.
    public struct PublicSeries: Identifiable, Hashable, Sendable, ReplyValue {
        /// Its id.
        public let id: UUID
        /// Its title.
        public let title: String?
        /// Its description.
        public let description: String?
        /// When its first date starts.
        public let startDate: Date
        /// When that date ends.
        public let endDate: Date?
        /// Its own zone, or the desk's.
        public let timeZone: String?
        /// The name of its place.
        public let locationName: String?
        /// The address of its place.
        public let address: String?
        /// Who leads it.
        public let host: String?
        /// Its tags.
        public let tags: [String]
        /// How many seats a guest may take.
        public let maxPartySize: Int
        /// Whether a party that does not fit may wait.
        public let hasWaitlist: Bool
        /// Whether it is booked only whole.
        public let isCourse: Bool
        /// The fewest free seats of any coming date.
        public let seatsLeft: Int
        /// Whether it could be booked when it was read.
        public let isSelectable: Bool
        /// Why not, if it could not.
        public let unavailableReason: UnavailableReason?
        /// What a guest is asked when booking it.
        public let questions: [Settings.Question]
        /// All of a course's dates, or a series' next 12.
        public let dates: [PublicEvent]

        package init(_ fields: inout FieldReader) {
            id = fields.requiredUUID("id")
            title = fields.text("title").value
            description = fields.text("description").value
            startDate = fields.requiredTime("startDate")
            endDate = fields.time("endDate")
            timeZone = fields.text("timeZone").value
            locationName = fields.text("locationName").value
            address = fields.text("address").value
            host = fields.text("host").value
            tags = fields.texts("tags").value ?? []
            maxPartySize = fields.requiredCount("maxPartySize")
            hasWaitlist = fields.isTrue("hasWaitlist")
            isCourse = fields.isTrue("isCourse")
            seatsLeft = fields.requiredCount("seatsLeft")
            isSelectable = fields.isTrue("isSelectable")
            unavailableReason = fields.named("unavailableReason")
            questions = fields.list("questions")
            dates = fields.list("dates")
        }
    }
}

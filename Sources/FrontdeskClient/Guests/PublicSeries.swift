import Foundation
import FrontdeskWire

extension Frontdesk {
    /// A course, or the next dates of a series, as guests see it.
    public struct PublicSeries: Identifiable, Hashable, Codable, Sendable, ReplyValue {
        /// Its id.
        public let id: UUID
        /// Its title.
        public var title: String?
        /// Its description.
        public var description: String?
        /// When its first date starts.
        public var startDate: Date
        /// When that date ends.
        public var endDate: Date?
        /// Its own zone, or the desk's.
        public var timeZone: Zone?
        /// The name of its place.
        public var locationName: String?
        /// The address of its place.
        public var address: String?
        /// Who leads it.
        public var host: String?
        /// Its tags.
        public var tags: [String] = []
        /// How many seats a guest may take.
        public var maxPartySize: Int = 1
        /// Whether a party that does not fit may wait.
        public var hasWaitlist: Bool = false
        /// Whether it is booked only whole.
        public var isCourse: Bool = false
        /// The fewest free seats of any coming date.
        public var seatsLeft: Int
        /// Whether it could be booked when it was read.
        public var isSelectable: Bool { unavailableReason == nil }
        /// Why not, if it could not.
        public var unavailableReason: UnavailableReason?
        /// What a guest is asked when booking it.
        public var questions: [Settings.Question] = []
        /// All of a course's dates, or a series' next 12.
        public var dates: [PublicEvent]

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(
            id: UUID = UUID(), startDate: Date, seatsLeft: Int, dates: [PublicEvent],
            configure: (inout Self) -> Void = { _ in }
        ) {
            self.id = id
            self.startDate = startDate
            self.seatsLeft = seatsLeft
            self.dates = dates
            configure(&self)
        }

        package init(_ fields: inout FieldReader) {
            id = fields.requiredUUID("id")
            title = fields.text("title").value
            description = fields.text("description").value
            startDate = fields.requiredTime("startDate")
            endDate = fields.time("endDate")
            timeZone = fields.named("timeZone")
            locationName = fields.text("locationName").value
            address = fields.text("address").value
            host = fields.text("host").value
            tags = fields.texts("tags").value ?? []
            maxPartySize = fields.requiredCount("maxPartySize")
            hasWaitlist = fields.isTrue("hasWaitlist")
            isCourse = fields.isTrue("isCourse")
            seatsLeft = fields.requiredCount("seatsLeft")
            unavailableReason = fields.named("unavailableReason")
            questions = fields.list("questions")
            dates = fields.list("dates")
        }
    }
}

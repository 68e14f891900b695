import Foundation
import FrontdeskWire

extension Frontdesk {
    /// An event as guests see it.
    public struct PublicEvent: Identifiable, Hashable, Sendable, ReplyValue {
        /// Its id.
        public let id: UUID
        /// Its title.
        public let title: String?
        /// Its description.
        public let description: String?
        /// When it starts.
        public let startDate: Date
        /// When it ends.
        public let endDate: Date?
        /// Its own zone, or the desk's.
        public let timeZone: String?
        /// The name of its place.
        public let locationName: String?
        /// The address of its place.
        public let address: String?
        /// Who leads it.
        public let host: String?
        /// The series that it is a date of.
        public let seriesID: UUID?
        /// Whether that series is a course, which is booked only whole.
        public let isCourse: Bool
        /// Its tags.
        public let tags: [String]
        /// How many seats a guest may take.
        public let maxPartySize: Int
        /// Whether a party that does not fit may wait.
        public let hasWaitlist: Bool
        /// How many seats are free.
        public let seatsLeft: Int
        /// Whether it could be booked when it was read.
        public let isSelectable: Bool
        /// Why not, if it could not.
        public let unavailableReason: UnavailableReason?
        /// When guests can first book it.
        public let opensAt: Date?
        /// From when they no longer can.
        public let closesAt: Date?
        /// After when their cancelling is late.
        public let cancelBy: Date?
        /// Whether it had started when it was read.
        public let hasStarted: Bool
        /// Whether ``cancelBy`` had passed then.
        public let isPastCancelBy: Bool
        /// What a guest is asked when booking it.
        public let questions: [Settings.Question]
        /// Whether it has been called off.
        public let isCancelled: Bool
        /// What its guests were told about that.
        public let cancelReason: String?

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
            seriesID = fields.uuid("seriesId")
            isCourse = fields.isTrue("isCourse")
            tags = fields.texts("tags").value ?? []
            seatsLeft = fields.requiredCount("seatsLeft")
            maxPartySize = fields.requiredCount("maxPartySize")
            hasWaitlist = fields.isTrue("hasWaitlist")
            isSelectable = fields.isTrue("isSelectable")
            unavailableReason = fields.named("unavailableReason")
            opensAt = fields.time("opensAt")
            closesAt = fields.time("closesAt")
            cancelBy = fields.time("cancelBy")
            hasStarted = fields.isTrue("hasStarted")
            isPastCancelBy = fields.isTrue("isPastCancelBy")
            questions = fields.list("questions")
            isCancelled = fields.isTrue("isCancelled")
            cancelReason = fields.text("cancelReason").value
        }
    }
}

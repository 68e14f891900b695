import Foundation
import FrontdeskWire

extension Frontdesk {
    /// An event as guests see it.
    public struct PublicEvent: Identifiable, Hashable, Codable, Sendable, ReplyValue {
        /// Its id.
        public let id: UUID
        /// Its title.
        public var title: String?
        /// Its description.
        public var description: String?
        /// When it starts.
        public var startDate: Date
        /// When it ends.
        public var endDate: Date?
        /// Its own zone, or the desk's.
        public var timeZone: Zone?
        /// The name of its place.
        public var locationName: String?
        /// The address of its place.
        public var address: String?
        /// Who leads it.
        public var host: String?
        /// The series that it is a date of.
        public var seriesID: UUID?
        /// Whether that series is a course, which is booked only whole.
        public var isCourse: Bool = false
        /// Its tags.
        public var tags: [String] = []
        /// How many seats a guest may take.
        public var maxPartySize: Int = 1
        /// Whether a party that does not fit may wait.
        public var hasWaitlist: Bool = false
        /// How many seats are free.
        public var seatsLeft: Int = 0
        /// Whether it could be booked when it was read.
        public var isSelectable: Bool { unavailableReason == nil }
        /// Why not, if it could not.
        public var unavailableReason: UnavailableReason?
        /// When guests can first book it.
        public var opensAt: Date?
        /// From when they no longer can.
        public var closesAt: Date?
        /// After when their cancelling is late.
        public var cancelBy: Date?
        /// Whether it had started when it was read.
        public var hasStarted: Bool = false
        /// Whether ``cancelBy`` had passed then.
        public var isPastCancelBy: Bool = false
        /// What a guest is asked when booking it.
        public var questions: [Settings.Question] = []
        /// Whether it has been called off.
        public var isCancelled: Bool = false
        /// What its guests were told about that.
        public var cancelReason: String?

        /// Makes one for a preview or a test, with whatever else `configure` sets. Whether it can be booked now
        /// follows from the other arguments.
        public init(
            id: UUID = UUID(), title: String? = nil, startDate: Date, seatsLeft: Int,
            configure: (inout Self) -> Void = { _ in }
        ) {
            self.id = id
            self.title = title
            self.startDate = startDate
            self.seatsLeft = seatsLeft
            hasStarted = startDate <= .now
            unavailableReason =
                Event(details: Event.Details(startDate: startDate, capacity: seatsLeft)).unavailableReason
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
            seriesID = fields.uuid("seriesId")
            isCourse = fields.isTrue("isCourse")
            tags = fields.texts("tags").value ?? []
            seatsLeft = fields.requiredCount("seatsLeft")
            maxPartySize = fields.requiredCount("maxPartySize")
            hasWaitlist = fields.isTrue("hasWaitlist")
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

import Foundation

extension Frontdesk {
    /// Something that people book seats at, as staff see it.
    @dynamicMemberLookup
    public struct Event: Identifiable, Hashable, Codable, Sendable {
        /// The part that an organiser fills in.
        public struct Details: Hashable, Codable, Sendable {
            /// Up to 500 characters.
            public var title: String?
            /// Up to 16,384 characters.
            public var description: String?
            /// When it starts, in whole seconds.
            public var startDate: Date
            /// When it ends.
            public var endDate: Date?
            /// Like `Europe/Berlin`, or `nil` for the desk's.
            public var timeZone: Zone?
            /// The name of its place.
            public var locationName: String?
            /// The address of its place.
            public var address: String?
            /// Who leads it.
            public var host: String?
            /// Up to 20.
            public var tags: [String] = []
            /// How many seats it has.
            public var capacity: Int
            /// Whether it takes bookings.
            public var isBookable: Bool = true
            /// Whether guests can see and book it.
            public var isPublic: Bool = false
            /// How many seats a guest may take. Staff may book more.
            public var maxPartySize: Int = 1
            /// Whether a party that does not fit may wait.
            public var hasWaitlist: Bool = false
            /// Up to five reminders to those who are booked, each this long before the start.
            public var remindBefore: [Span] = []
            /// Guests cannot book earlier than this before the start.
            public var opensBefore: Span?
            /// From that long before the start, guests cannot book, and nobody is promoted.
            public var closesBefore: Span?
            /// From that long before the start, a guest's cancelling counts as late.
            public var cancelBefore: Span?

            /// An event with this start and capacity, and whatever else `configure` sets.
            public init(
                title: String? = nil, startDate: Date, capacity: Int,
                configure: (inout Details) -> Void = { _ in }
            ) {
                self.title = title
                self.startDate = startDate
                self.capacity = capacity
                configure(&self)
            }
        }

        /// Its id.
        public let id: UUID
        /// The part that an organiser fills in.
        public let details: Details
        /// The series that it is an occurrence of.
        public var seriesID: UUID?
        /// Whether it is a date of a course.
        public var isCourse: Bool = false
        /// How many seats are booked.
        public var participantCount: Int = 0
        /// How many parties are waiting.
        public var waitingCount: Int = 0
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
        /// Whether it has been called off.
        public var isCancelled: Bool = false
        /// What its guests were told about that.
        public var cancelReason: String?
        /// When it was created.
        public var createdAt: Date = Date()
        /// When it was last written.
        public var updatedAt: Date = Date()

        /// Makes one for a preview or a test, with whatever else `configure` sets. Its free seats, and whether it
        /// can be booked now, follow from the other arguments.
        public init(
            id: UUID = UUID(), details: Details, participantCount: Int = 0,
            configure: (inout Self) -> Void = { _ in }
        ) {
            self.id = id
            self.details = details
            self.participantCount = participantCount
            seatsLeft = participantCount < details.capacity ? details.capacity - max(participantCount, 0) : 0
            unavailableReason = unavailableReason(at: .now)
            configure(&self)
        }

        /// Reads a field of ``details``.
        public subscript<Value>(dynamicMember field: KeyPath<Details, Value>) -> Value {
            details[keyPath: field]
        }
    }

    /// Why an event cannot be booked.
    public struct UnavailableReason: RawRepresentable, Hashable, Codable, Sendable {
        /// It takes no bookings, or is cancelled.
        public static let notBookable: Self = Self(rawValue: "not_bookable")
        /// It has no free seat.
        public static let full: Self = Self(rawValue: "full")
        /// Guests cannot book it yet.
        public static let notOpen: Self = Self(rawValue: "not_open")
        /// Guests can no longer book it.
        public static let closed: Self = Self(rawValue: "closed")
        /// Guests book it only with its whole course.
        public static let courseOnly: Self = Self(rawValue: "course_only")
        /// Its start has passed.
        public static let started: Self = Self(rawValue: "started")

        /// Its name in the API. A newer server may send one that has no constant here.
        public let rawValue: String

        /// The value that the API calls by this name.
        public init(rawValue: String) { self.rawValue = rawValue }
    }
}

import Foundation

extension Frontdesk {
    /// Something that people book seats at, as staff see it.
    @dynamicMemberLookup
    public struct Event: Identifiable, Hashable, Sendable {
        /// The part that an organiser fills in.
        public struct Details: Hashable, Sendable {
            /// Up to 500 characters.
            public var title: String?
            /// Up to 16,384 characters.
            public var description: String?
            /// When it starts, in whole seconds.
            public var startDate: Date
            /// When it ends.
            public var endDate: Date?
            /// Like `Europe/Berlin`, or `nil` for the desk's.
            public var timeZone: String?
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
            /// Up to five spans like `30m` or `1d`, for reminders to those who are booked.
            public var remindBefore: [String] = []
            /// A span like `7d`. Guests cannot book earlier than that before the start.
            public var opensBefore: String?
            /// From that long before the start, guests cannot book, and nobody is promoted.
            public var closesBefore: String?
            /// From that long before the start, a guest's cancelling counts as late.
            public var cancelBefore: String?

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
        public let seriesID: UUID?
        /// Whether it is a date of a course.
        public let isCourse: Bool
        /// How many seats are booked.
        public let participantCount: Int
        /// How many parties are waiting.
        public let waitingCount: Int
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
        /// Whether it has been called off.
        public let isCancelled: Bool
        /// What its guests were told about that.
        public let cancelReason: String?
        /// When it was created.
        public let createdAt: Date
        /// When it was last written.
        public let updatedAt: Date

        /// Reads a field of ``details``.
        public subscript<Value>(dynamicMember field: KeyPath<Details, Value>) -> Value {
            details[keyPath: field]
        }
    }

    /// Why an event cannot be booked.
    public struct UnavailableReason: RawRepresentable, Hashable, Sendable {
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

import Foundation

extension Frontdesk {
    /// Something to do.
    @dynamicMemberLookup
    public struct ToDo: Identifiable, Hashable, Codable, Sendable {
        /// When a to-do is due.
        public enum Due: Hashable, Codable, Sendable {
            /// On a whole day, wherever one is.
            case day(Day)
            /// At a moment, in whole seconds.
            case time(Date)
        }

        /// What the date of a repeating to-do's successor counts from.
        public struct RepeatFrom: RawRepresentable, Hashable, Codable, Sendable {
            /// Its due date.
            public static let due: Self = Self(rawValue: "due")
            /// The day on which it is completed.
            public static let completion: Self = Self(rawValue: "completion")

            /// Its name in the API. A newer server may send one that has no constant here.
            public let rawValue: String

            /// The value that the API calls by this name.
            public init(rawValue: String) { self.rawValue = rawValue }
        }

        /// The part that a user fills in.
        public struct Details: Hashable, Codable, Sendable {
            /// Up to 500 characters.
            public var title: String
            /// Up to 16,384 characters.
            public var description: String?
            /// When it is due.
            public var dueDate: Due?
            /// Like `Europe/Berlin`, or `nil` for the desk's.
            public var timeZone: Zone?
            /// The name of its place.
            public var locationName: String?
            /// A server with a geocoder looks it up, unless a ``coordinate`` comes with it.
            public var address: String?
            /// Where its place is.
            public var coordinate: Coordinate?
            /// Up to 20.
            public var tags: [String] = []
            /// Completing one that repeats makes the next.
            public var isCompleted: Bool = false
            /// Its rank in ``Sort/order``.
            public var order: Int?
            /// How it repeats, like `FREQ=WEEKLY;BYDAY=MO` (RFC 5545).
            public var repeatRule: String?
            /// What the next one's date counts from.
            public var repeatFrom: RepeatFrom = .due
            /// Up to five reminders, each this long before it is due.
            public var remindBefore: [Span] = []
            /// The channel of its reminders.
            public var remindChannel: String = "default"
            /// The recipient of its reminders, on an e-mail channel.
            public var remindTo: String?

            /// A to-do with this title, and whatever else `configure` sets.
            public init(title: String, configure: (inout Details) -> Void = { _ in }) {
                self.title = title
                configure(&self)
            }
        }

        /// An order of to-dos.
        public struct Sort: Hashable, Codable, Sendable {
            /// The oldest first.
            public static let createdAt: Sort = Sort(name: "createdAt")
            /// The earliest due first.
            public static let dueDate: Sort = Sort(name: "dueDate")
            /// By ``Details/order``.
            public static let order: Sort = Sort(name: "order")

            let name: String

            /// The same order, from its other end.
            public var reversed: Sort {
                Sort(name: name.hasPrefix("-") ? String(name.dropFirst()) : "-" + name)
            }
        }

        /// Its id.
        public let id: UUID
        /// The part that a user fills in.
        public let details: Details
        /// The to-do that completing this one has made.
        public var nextID: UUID?
        /// From the place that a list was asked to be near.
        public var distanceMeters: Int?
        /// When it was created.
        public var createdAt: Date = Date()
        /// When it was last written.
        public var updatedAt: Date = Date()

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(id: UUID = UUID(), details: Details, configure: (inout Self) -> Void = { _ in }) {
            self.id = id
            self.details = details
            configure(&self)
        }

        /// Reads a field of ``details``.
        public subscript<Value>(dynamicMember field: KeyPath<Details, Value>) -> Value {
            details[keyPath: field]
        }
    }
}

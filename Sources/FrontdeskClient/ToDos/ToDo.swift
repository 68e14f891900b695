import Foundation

extension Frontdesk {
    /// Something to do.
    @dynamicMemberLookup
    public struct ToDo: Identifiable, Hashable, Sendable {
        /// When a to-do is due.
        public enum Due: Hashable, Sendable {
            /// On a whole day, wherever one is.
            case day(Day)
            /// At a moment, in whole seconds.
            case time(Date)
        }

        /// The part that a user fills in.
        public struct Details: Hashable, Sendable {
            /// Up to 500 characters.
            public var title: String
            /// Up to 16,384 characters.
            public var description: String?
            /// When it is due.
            public var dueDate: Due?
            /// Like `Europe/Berlin`, or `nil` for the desk's.
            public var timeZone: String?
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
            /// Whether the next one's date counts from this one's `due` date, or from its `completion`.
            public var repeatFrom: String = "due"
            /// Up to five spans like `30m` or `1d`.
            public var remindBefore: [String] = []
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
        public struct Sort: Hashable, Sendable {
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
        public let nextID: UUID?
        /// From the place that a list was asked to be near.
        public let distanceMeters: Int?
        /// When it was created.
        public let createdAt: Date
        /// When it was last written.
        public let updatedAt: Date

        /// Reads a field of ``details``.
        public subscript<Value>(dynamicMember field: KeyPath<Details, Value>) -> Value {
            details[keyPath: field]
        }
    }
}

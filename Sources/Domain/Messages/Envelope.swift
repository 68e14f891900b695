/// Where, how and when a message goes.
package struct Envelope: Equatable, FieldTable {
    package static let defaultChannel: String = "default"
    package static let inbox: String = "inbox"
    package static let priorities: ClosedRange<Int> = 1...5
    package static let defaultPriority: Int = 3
    package static let titleLimit: Int = 250

    package static let blank: Envelope = Envelope(
        channel: defaultChannel, to: nil, title: nil, priority: defaultPriority, sendAt: nil)

    package var channel: String
    package var to: String?
    package var title: String?
    /// 5 is the most urgent.
    package var priority: Int
    package var sendAt: Instant?

    package init(channel: String, to: String?, title: String?, priority: Int, sendAt: Instant?) {
        self.channel = channel
        self.to = to
        self.title = title
        self.priority = priority
        self.sendAt = sendAt
    }

    package mutating func visitFields(with table: inout some FieldVisitor & ~Copyable) {
        table.visit(&channel, Field("channel", .own))
        table.visit(&to, Field("to", .emailAddress))
        table.visit(&title, Field("title", .line(limit: Self.titleLimit)))
        table.visit(&priority, Field("priority", .number(Self.priorities)))
        table.visit(&sendAt, Field("sendAt", .own))
    }
}

/// Why Frontdesk itself has made a message.
package struct Cause: Equatable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case toDoReminder = "todo.reminder"
        case bookingConfirmed = "booking.confirmed"
        case bookingWaiting = "booking.waiting"
        case bookingPromoted = "booking.promoted"
        case bookingChanged = "booking.changed"
        case bookingMoved = "booking.moved"
        case bookingCancelled = "booking.cancelled"
        case eventMoved = "event.moved"
        case eventChanged = "event.changed"
        case eventCancelled = "event.cancelled"
        case eventReminder = "event.reminder"
        case eventMessage = "event.message"
        case guestLink = "guest.link"
        case staffBooked = "staff.booked"
        case staffCancelled = "staff.cancelled"

        /// A notice is about a participant or a guest, and may hold that one's secret link.
        package var isNotice: Bool { self != .toDoReminder }

        /// These tell the staff what a guest has done.
        package var isForStaff: Bool { self == .staffBooked || self == .staffCancelled }

        /// These tell a party how its booking stands, so a later one replaces an earlier one.
        package var reportsBooking: Bool {
            isNotice && !isForStaff && self != .eventMessage && self != .guestLink
        }

        /// Whether those who wait get it too, when it goes to a whole event.
        package var reachesWaitlist: Bool { self != .eventReminder && self != .eventChanged }

        package var isCancellation: Bool { self == .bookingCancelled || self == .eventCancelled }
    }

    package let kind: Kind
    package let id: ID

    package init(_ kind: Kind, id: ID) {
        self.kind = kind
        self.id = id
    }
}

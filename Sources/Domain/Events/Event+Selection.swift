// The selection rule: which events can be booked.
extension Event {
    /// Whether the event is selectable until it starts: the part of the rule that a store can index.
    package var isOpen: Bool { details.isBookable && seatsLeft > 0 }

    package func isSelectable(at now: Instant) -> Bool { unavailableReason(at: now) == nil }

    /// Why nobody can book this event at `now`, or `nil` if they can.
    package func unavailableReason(at now: Instant) -> UnavailableReason? {
        guard details.isBookable else { return .notBookable }
        guard seatsLeft > 0 else { return .full }
        guard details.startDate > now else { return .started }
        return nil
    }
}

package enum UnavailableReason: String, Sendable {
    case notBookable = "not_bookable"
    case full
    case started
}

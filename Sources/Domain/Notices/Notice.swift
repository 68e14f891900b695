/// What a message about a booking has beyond any other message.
package struct Notice: Equatable, Sendable {
    /// What has caused a notice, which decides how soon it leaves.
    package enum Trigger: String, CaseIterable, Sendable {
        /// A guest's own write, or a promotion that it has caused.
        case guest
        /// The staff's write to one booking, or a promotion that it has caused.
        case staff
        /// A change to a whole event, or its reminder.
        case broadcast
    }

    package var trigger: Trigger = .broadcast
    /// The calendar entry of a cancellation, whose booking may be gone by the time it leaves. Any other notice
    /// takes its entry from the booking.
    package var lastEntry: String?
    /// The `emailKey` of the guest that it is about, by which erasure finds it. It is set only where that is not the
    /// recipient: in a notice to the staff, and in a message that went to an address which has since been corrected.
    package var guestKey: String?
    /// Whether it was cancelled since it had become untrue.
    package var isOutdated: Bool = false
    /// Whether it stands for its e-mail in the count for the hourly limit.
    package var isCounted: Bool = false

    package init() {}
}

/// Why a notice must no longer be sent.
package enum Outdating: Equatable, Sendable {
    case replaced, seated, bookingCancelled, eventCancelled, newAddress, started, ended, expired

    package var explanation: String {
        switch self {
        case .replaced: "This notice is outdated: a later one has replaced it."
        case .seated: "This notice is outdated: the booking has a seat now."
        case .bookingCancelled: "This notice is outdated: the booking no longer exists."
        case .eventCancelled: "This notice is outdated: the event has been cancelled."
        case .newAddress: "This notice is outdated: the booking has another address now."
        case .started: "This notice is outdated: the event has started."
        case .ended: "This notice is outdated: the event has ended."
        case .expired: "This notice is outdated: its link has expired."
        }
    }
}

extension Message {
    /// Why this notice must not leave at `now`, or `nil` if it may.
    /// - Parameter others: Notices about the same booking. Only the later ones count.
    /// - Parameter booking: As it is now, or `nil` if it is gone.
    package func outdating(among others: [Message], booking: Booking?, at now: Instant) -> Outdating? {
        if cause?.kind == .guestLink {
            return metadata.createdAt + GuestLink.lifetime <= now ? .expired : nil
        }
        // What a guest has done, and what staff have written, stays true whatever follows.
        guard let kind = cause?.kind, kind.reportsBooking else { return nil }
        if let booking, !isEdited, booking.party.details.emailKey != envelope.to?.emailKey {
            return .newAddress
        }
        if booking?.event.hasEnded(at: now) ?? lastEntry?.hasEnded(at: now) ?? false { return .ended }
        // A cancellation is final, unless its party has since moved to an event that takes place.
        guard !kind.isCancellation else {
            return booking != nil && booking?.event.cancellation == nil ? .replaced : nil
        }
        if others.contains(where: {
            $0.id > id && $0.cause?.kind != .eventReminder && $0.cause?.kind.reportsBooking == true
        }) {
            return .replaced
        }
        guard let event = booking?.event else { return .bookingCancelled }
        guard event.cancellation == nil else { return .eventCancelled }
        if kind == .bookingWaiting, booking?.party.status == .booked { return .seated }
        guard kind == .eventReminder || kind == .bookingPromoted else { return nil }
        let start = event.details.startDate
        let isForStart = kind == .eventReminder && metadata.createdAt >= start
        return now < start + (isForStart ? Event.graceForReminderAtStart : .zero) ? nil : .started
    }

    /// Whether staff have changed its words or its recipient, which then stand.
    var isEdited: Bool { textRevision > 1 }

    var lastEntry: CalendarEntry? { notice.lastEntry.flatMap(CalendarEntry.init(stored:)) }
}

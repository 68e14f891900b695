extension NoticeTemplate {
    /// These quote nothing that a guest typed, so nobody can send spam through them.
    static let english: [Cause.Kind: NoticeTemplate] = Dictionary(
        uniqueKeysWithValues: Cause.Kind.allCases.compactMap { kind in
            englishText(for: kind).flatMap { try? (kind, NoticeTemplate(parsing: $0)) }
        })

    private static func englishText(for kind: Cause.Kind) -> String? {
        switch kind {
        case .toDoReminder: nil
        case .bookingConfirmed: text("Booked", "You are booked.")
        case .bookingWaiting:
            text(
                "On the waitlist",
                "You are on the waitlist. If seats come free, we will book you and tell you.")
        case .bookingPromoted: text("You have a seat", "Seats have come free, and you are now booked.")
        case .bookingChanged: text("Booking changed", "Your booking has changed.")
        case .bookingCancelled: text("Booking cancelled", "Your booking is cancelled.", isManageable: false)
        case .eventMoved: text("Changed", "The time or place has changed. It is now as follows.")
        case .eventCancelled:
            text("Cancelled", "We are sorry: this event is cancelled.\nReason: {{event.cancelReason}}")
        case .eventReminder: text("Reminder", "You are booked, and we look forward to seeing you.")
        }
    }

    private static func text(_ title: String, _ news: String, isManageable: Bool = true) -> String {
        """
        \(title): {{event.title}}, {{event.date}}
        \(news)

        {{event.title}}
        When: {{event.when}}
        Where: {{event.place}}
        Seats: {{booking.seats}}
        Place on the waitlist: {{booking.waitlistPosition}}
        Other bookings of this event with your address: {{booking.otherCount}}
        \(isManageable ? "Your booking: {{booking.manageUrl}}\n" : "")
        {{desk.name}}
        """
    }
}

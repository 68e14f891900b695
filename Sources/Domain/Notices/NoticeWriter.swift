/// Puts what has happened to a booking into words.
package struct NoticeWriter: Sendable {
    /// How many notices the guests' own writes may send to one mailbox in an hour.
    package static let hourlyLimit: Int = 10

    private let deskName: String
    /// `nil` where guests have no page.
    private let linkBase: String?
    private let templates: [Cause.Kind: NoticeTemplate]

    /// - Parameter templates: In place of the built-in ones.
    package init(deskName: String, linkBase: String?, templates: [Cause.Kind: NoticeTemplate] = [:]) {
        self.deskName = deskName
        self.linkBase = linkBase
        self.templates = NoticeTemplate.english.merging(templates) { $1 }
    }

    /// - Parameter otherCount: The event's other bookings with the same address.
    package func words(
        _ kind: Cause.Kind, for booking: Booking, otherCount: Int, zones: Zones
    ) -> (title: String?, text: String)? {
        let party = booking.party
        let event = booking.event.details
        let zone: Zone = zones[event.timeZone] ?? .utc
        let start = zone.localTime(at: event.startDate)
        return templates[kind]?.render { placeholder in
            switch placeholder {
            case .deskName: deskName
            case .eventTitle: event.title ?? deskName
            case .eventDescription: event.description
            case .eventWhen: zone.words(for: event.startDate, until: event.endDate)
            case .eventDate: start.day.description
            case .eventTime: start.hoursAndMinutes
            case .eventZone: zone.name
            case .eventPlace: event.place
            case .cancelReason: booking.event.cancellation?.reason
            case .name: party.details.name.asOneLine(limit: .max)
            case .seats: String(party.details.seats)
            case .waitlistPosition: party.waitlistPosition.map(String.init)
            case .otherCount: otherCount > 0 ? String(otherCount) : nil
            case .link: linkBase.map(party.secret.link)
            }
        }
    }

    package func calendar(_ kind: Cause.Kind, for booking: Booking) -> String {
        let entry = CalendarEntry(
            booking, deskName: deskName, linkBase: linkBase, isWithdrawn: kind == .bookingCancelled)
        return entry.file
    }
}

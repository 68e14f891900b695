/// Puts what has happened to a booking into words, and into a calendar entry.
package struct NoticeWriter: Sendable {
    private let deskName: String
    /// `nil` where guests have no page.
    private let linkBase: String?
    private let links: [DeskSettings.Link]
    private let templates: OwnTemplates
    private let languages: [Language]
    /// It is for the staff, and for whoever has no language of their own.
    package let deskLanguage: Language

    package init(
        deskName: String, linkBase: String?, links: [DeskSettings.Link] = [], languages: [Language],
        deskLanguage: String = "en",
        templates: OwnTemplates = OwnTemplates()
    ) {
        self.deskName = deskName
        self.linkBase = linkBase
        self.links = links
        self.templates = templates
        self.languages = languages
        self.deskLanguage = languages.first(of: deskLanguage)
    }

    /// - Parameter isGone: Whether the booking is being deleted, so that its link will lead nowhere.
    /// - Parameter otherCount: The event's other bookings with the same address.
    package func words(
        _ kind: Cause.Kind, for booking: Booking, isGone: Bool = false, otherCount: Int,
        message: ClassMessage? = nil, zones: Zones, at now: Instant
    ) -> (title: String?, text: String)? {
        let party = booking.party
        let event = booking.event.details
        let zone = zones[event.timeZone] ?? .utc
        let start = zone.localTime(at: event.startDate)
        let language =
            kind.isForStaff ? deskLanguage : languages.first(of: party.details.language, deskLanguage.code)
        let cancelBy = isGone ? nil : booking.cancelBy.map { language.words(from: $0, in: zone) }
        // A desk's own wording may take the desk's zone for granted, and no other.
        let words = templates.template(for: kind, in: language)?.render(
            adding: zone.name == zones.desk?.name ? nil : zone.name
        ) {
            placeholder in
            switch placeholder {
            case .deskName: deskName
            case .eventTitle: event.title ?? deskName
            case .eventDescription: event.description
            case .eventWhen: language.words(from: event.startDate, until: event.endDate, in: zone)
            case .eventStart: language.shortWords(for: event.startDate, in: zone)
            case .eventDate: start.day.description
            case .eventTime: start.hoursAndMinutes
            case .eventZone: zone.name
            case .eventPlace: event.place
            // Those who wait are not told of a new host.
            case .eventHost: party.status == .booked ? event.host : nil
            case .cancelReason: booking.event.cancellation?.reason
            case .name: party.details.name.asOneLine(limit: .max)
            case .email: party.details.email
            case .seats: String(party.details.seats)
            case .status: language.text("notice.status.\(party.status.rawValue)")
            case .waitlistPosition: party.waitlistPosition.map(String.init)
            case .otherCount: otherCount > 0 ? String(otherCount) : nil
            case .link: isGone || kind.isForStaff ? nil : linkBase.map(party.secret.link)
            case .enrolmentLink:
                isGone || kind.isForStaff ? nil : linkBase.flatMap { party.enrolment?.link(under: $0) }
            case .cancelBy: booking.isLate(at: now) ? nil : cancelBy
            case .lateSince: booking.isLate(at: now) ? cancelBy : nil
            // Guests pass a confirmation on to their party, so this leads only to the form that sends the link.
            // It does not look like a booking's link, which programs pick out of the text.
            case .guestLink: kind.isForStaff ? nil : linkBase.map { $0 + "/book#me" }
            case .messageTitle: message.map { $0.title ?? event.title ?? deskName }
            case .messageText: message?.text
            }
        }
        return words.map { ($0.title, kind.isForStaff ? $0.text : endingWithLinks($0.text)) }
    }

    /// `nil` where guests have no page.
    package func words(sending link: GuestLink, in code: String?) -> (title: String?, text: String)? {
        guard let linkBase else { return nil }
        let values: [NoticeTemplate.Placeholder: String] = [
            .deskName: deskName, .guestLink: "\(linkBase)/book/me/\(link)",
        ]
        let language = languages.first(of: code, deskLanguage.code)
        return templates.template(for: .guestLink, in: language).map { $0.render(adding: nil) { values[$0] } }
            .map {
                ($0.title, endingWithLinks($0.text))
            }
    }

    /// They join a signature's paragraph, so that an e-mail of several notices shows both once. Those that
    /// do not fit are left out.
    private func endingWithLinks(_ text: String) -> String {
        guard !links.isEmpty else { return text }
        let isSigned = text.utf8.reversed().starts(with: deskName.utf8.reversed())
        var ended = text
        for (index, link) in links.enumerated() {
            let line = (index == 0 && !isSigned ? "\n" : "") + "\n\(link.title): \(link.url)"
            guard ended.unicodeScalars.count + line.unicodeScalars.count <= Message.textLimit else { break }
            ended += line
        }
        return ended
    }

    /// A queued notice as it leaves. Its booking may have changed without a notice since it was made.
    package func updated(
        _ notice: Message, for booking: Booking, otherCount: Int, zones: Zones, at now: Instant
    ) -> Message {
        guard let kind = notice.cause?.kind, kind.reportsBooking, !notice.isEdited,
            let words = words(kind, for: booking, otherCount: otherCount, zones: zones, at: now)
        else { return notice }
        var notice = notice
        // A title that was too long for its receiver stays away.
        notice.reword(title: notice.envelope.title == nil ? nil : words.title, text: words.text)
        return notice
    }

    /// What a cancellation keeps as its `Notice.lastEntry`.
    package func lastEntry(of booking: Booking, at now: Instant) -> String {
        String(
            decoding: CalendarEntry(withdrawing: booking, deskName: deskName, at: now).bytes, as: UTF8.self)
    }

    /// One for each booking that these notices are about.
    package func calendarEntries(for notices: [Message], bookings: [ID: Booking]) -> [CalendarEntry] {
        var seen: Set<ID> = []
        let latest = notices.reversed().compactMap { notice -> CalendarEntry? in
            guard let id = notice.cause?.id, notice.cause?.kind.reportsBooking == true,
                seen.insert(id).inserted
            else { return nil }
            return bookings[id].map { CalendarEntry($0, deskName: deskName, linkBase: linkBase) }
                ?? notice.lastEntry
        }
        return latest.reversed()
    }
}

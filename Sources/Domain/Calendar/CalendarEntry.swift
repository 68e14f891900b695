/// One `VEVENT` of RFC 5545. Its times are in UTC, so it needs no `VTIMEZONE`.
package struct CalendarEntry: Sendable {
    private enum Status: String {
        case confirmed = "CONFIRMED"
        case tentative = "TENTATIVE"
        case cancelled = "CANCELLED"
    }

    private var lines: [String] = []

    package init(_ event: Event, deskName: String) {
        self.init(
            event, id: event.id, sequence: event.metadata.version, stamp: event.metadata.updatedAt,
            status: .confirmed, deskName: deskName, link: nil)
    }

    /// - Parameter isWithdrawn: Whether the booking has just been cancelled.
    package init(_ booking: Booking, deskName: String, linkBase: String?, isWithdrawn: Bool = false) {
        let party = booking.party
        let event = booking.event
        self.init(
            event, id: party.id, sequence: event.metadata.version + party.metadata.version,
            stamp: max(event.metadata.updatedAt, party.metadata.updatedAt),
            status: isWithdrawn ? .cancelled : party.status == .waiting ? .tentative : .confirmed,
            deskName: deskName,
            link: isWithdrawn ? nil : linkBase.map(party.secret.link))
    }

    /// As an event, since many calendar apps ignore a `VTODO`. `nil` if it has no date.
    package init?(_ toDo: ToDo) {
        guard let due = toDo.details.dueDate else { return nil }
        let details: ToDo.Details = toDo.details
        lines = [
            "UID:\(toDo.id)", "SEQUENCE:\(toDo.metadata.version)",
            "DTSTAMP:\(Self.time(toDo.metadata.updatedAt))", "TRANSP:TRANSPARENT",
        ]

        lines +=
            due.isAllDay
            ? [
                "DTSTART;VALUE=DATE:\(Self.time(due.instant).prefix(8))",
                "DTEND;VALUE=DATE:\(Self.time(due.instant + .hours(24)).prefix(8))",
            ]
            : ["DTSTART:\(Self.time(due.instant))", "DTEND:\(Self.time(due.instant + .hours(1)))"]
        add(
            title: details.title, place: [details.locationName, details.address],
            notes: [details.description], tags: details.tags)
    }

    /// With no end, it lasts an hour.
    private init(
        _ event: Event, id: ID, sequence: Int, stamp: Instant, status: Status, deskName: String, link: String?
    ) {
        let details: Event.Details = event.details

        lines = [
            "UID:\(id)", "SEQUENCE:\(sequence)", "DTSTAMP:\(Self.time(stamp))",
            "DTSTART:\(Self.time(details.startDate))",
            "DTEND:\(Self.time(details.endDate ?? details.startDate + .hours(1)))",
            "STATUS:\((event.cancellation == nil ? status : .cancelled).rawValue)",
        ]
        add(
            title: details.title ?? deskName, place: [details.place],
            notes: [event.cancellation?.reason, details.description, link],
            tags: details.tags)
        if let link { lines.append("URL:\(link)") }
    }

    package var text: String { Self.folded(["BEGIN:VEVENT"] + lines + ["END:VEVENT"]) }

    /// A whole file, from the `text` of its entries.
    package static func calendar(named name: String?, _ entries: [String]) -> String {
        let head: [String] = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Frontdesk//Frontdesk//EN"]
        // A calendar must have a component, and this one shows nothing.
        let filler: [String] = [
            "BEGIN:VTIMEZONE", "TZID:UTC", "BEGIN:STANDARD", "DTSTART:19700101T000000", "TZOFFSETFROM:+0000",
            "TZOFFSETTO:+0000", "END:STANDARD", "END:VTIMEZONE",
        ]
        let names: [String] = name.map { ["NAME:\(escaped($0))", "X-WR-CALNAME:\(escaped($0))"] } ?? []
        return folded(head + names + (entries.isEmpty ? filler : [])) + entries.joined()
            + folded(["END:VCALENDAR"])
    }

    private mutating func add(title: String, place: [String?], notes: [String?], tags: [String]) {
        for (name, value) in [
            ("SUMMARY", Self.escaped(title)),
            ("LOCATION", Self.escaped(place.compactMap(\.self).joined(separator: ", "))),
            ("DESCRIPTION", Self.escaped(notes.compactMap(\.self).joined(separator: "\n\n"))),
            ("CATEGORIES", tags.map(Self.escaped).joined(separator: ",")),
        ] where !value.isEmpty {
            lines.append("\(name):\(value)")
        }
    }

    private static func time(_ instant: Instant) -> String {
        instant.description.filter { $0 != "-" && $0 != ":" }
    }

    /// Section 3.3.11. Other control characters are not allowed, and are dropped.
    private static func escaped(_ text: String) -> String {
        var result: String.UnicodeScalarView = .init()
        var previous: Unicode.Scalar? = nil
        for scalar in text.unicodeScalars {
            switch scalar {
            case "\\", ";", ",": result += ["\\", scalar]
            case "\n" where previous == "\r": break
            case "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}": result += ["\\", "n"]
            case _ where scalar.isControl && scalar != "\t": break
            default: result.append(scalar)
            }
            previous = scalar
        }
        return String(result)
    }

    /// Section 3.1: at most 75 bytes to a line, and no scalar split.
    private static func folded(_ lines: [String]) -> String {
        var result: String = ""
        for line in lines {
            var room: Int = 75
            for scalar in line.unicodeScalars {
                if room < UTF8.width(scalar) {
                    result += "\r\n "
                    room = 74
                }
                result.unicodeScalars.append(scalar)
                room -= UTF8.width(scalar)
            }
            result += "\r\n"
        }
        return result
    }
}

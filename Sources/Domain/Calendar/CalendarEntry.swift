/// One `VEVENT` of RFC 5545. Its times are in UTC, so it needs no `VTIMEZONE`.
package struct CalendarEntry: Equatable, Sendable {
    private enum Status: String {
        case confirmed = "CONFIRMED"
        case tentative = "TENTATIVE"
        case cancelled = "CANCELLED"
    }

    private var lines: [String] = []

    /// - Parameter showsReason: Whether the reader may know why the event is cancelled.
    package init(_ event: Event, deskName: String, showsReason: Bool) {
        self.init(
            event, id: event.id, sequence: event.metadata.version, stamp: event.metadata.updatedAt,
            status: .confirmed, deskName: deskName, reason: showsReason ? event.cancellation?.reason : nil,
            link: nil)
    }

    package init(_ booking: Booking, deskName: String, linkBase: String?) {
        let party = booking.party
        let event = booking.event
        self.init(
            event, id: party.id, sequence: booking.calendarSequence,
            stamp: max(event.metadata.updatedAt, party.metadata.updatedAt),
            status: party.status == .waiting ? .tentative : .confirmed,
            deskName: deskName, reason: event.cancellation?.reason, link: linkBase.map(party.secret.link))
    }

    /// No more than it takes to remove a booking's entry. Deleting an event raises no version, so this adds one.
    init(withdrawing booking: Booking, deskName: String, at now: Instant) {
        let event = booking.event
        let sequence = booking.calendarSequence + 1
        lines = Self.lines(event, id: booking.id, sequence: sequence, stamp: now, status: .cancelled)
        add(title: event.details.title ?? deskName, place: [event.details.place], notes: [], tags: [])
    }

    /// Reads the entry back from its `bytes` or its `file`.
    init?(stored text: String) {
        var unfolded: [String] = []
        for line in text.split(whereSeparator: \.isNewline) {
            if line.utf8.first == UInt8(ascii: " "), let start = unfolded.popLast() {
                unfolded.append(start + String(Substring(line.utf8.dropFirst())))
            } else {
                unfolded.append(String(line))
            }
        }
        lines = Array(unfolded.drop { $0 != "BEGIN:VEVENT" }.dropFirst().prefix { $0 != "END:VEVENT" })
        if lines.isEmpty { return nil }
    }

    /// As an event, since many calendar apps ignore a `VTODO`. `nil` if it has no date.
    package init?(_ toDo: ToDo) {
        guard let due = toDo.details.dueDate else { return nil }
        let details = toDo.details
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

    private init(
        _ event: Event, id: ID, sequence: Int, stamp: Instant, status: Status, deskName: String,
        reason: String?, link: String?
    ) {
        let details = event.details

        lines = Self.lines(event, id: id, sequence: sequence, stamp: stamp, status: status)
        add(
            title: details.title ?? deskName, place: [details.place],
            notes: [reason, details.description, link],
            tags: details.tags)
        if let link { lines.append("URL:\(link)") }
    }

    private static func lines(_ event: Event, id: ID, sequence: Int, stamp: Instant, status: Status)
        -> [String]
    {
        [
            "UID:\(id)", "SEQUENCE:\(sequence)", "DTSTAMP:\(time(stamp))",
            "DTSTART:\(time(event.details.startDate))", "DTEND:\(time(event.details.end))",
            "STATUS:\((event.cancellation == nil ? status : .cancelled).rawValue)",
        ]
    }

    var isCancelled: Bool { lines.contains("STATUS:\(Status.cancelled.rawValue)") }

    /// Times in this form sort as text.
    func hasEnded(at now: Instant) -> Bool {
        lines.contains { $0.hasPrefix("DTEND:") && $0 <= "DTEND:\(Self.time(now))" }
    }

    func adding(_ more: [String]) -> CalendarEntry {
        var entry = self
        entry.lines += more
        return entry
    }

    package static let closing: [UInt8] = folded(["END:VCALENDAR"])

    package var bytes: [UInt8] { Self.folded(["BEGIN:VEVENT"] + lines + ["END:VEVENT"]) }

    /// A whole file with this one entry.
    package var file: String {
        String(decoding: Self.opening(name: nil, isEmpty: false) + bytes + Self.closing, as: UTF8.self)
    }

    /// What a file has before its entries.
    package static func opening(name: String?, isEmpty: Bool) -> [UInt8] {
        let head = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Frontdesk//Frontdesk//EN"]
        // A calendar must have a component, and this one shows nothing.
        let filler = [
            "BEGIN:VTIMEZONE", "TZID:UTC", "BEGIN:STANDARD", "DTSTART:19700101T000000", "TZOFFSETFROM:+0000",
            "TZOFFSETTO:+0000", "END:STANDARD", "END:VTIMEZONE",
        ]
        let names = name.map { ["NAME:\(escaped($0))", "X-WR-CALNAME:\(escaped($0))"] } ?? []
        return folded(head + names + (isEmpty ? filler : []))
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
        String(
            decoding: instant.description.utf8.filter { $0 != UInt8(ascii: "-") && $0 != UInt8(ascii: ":") },
            as: UTF8.self)
    }

    /// Section 3.3.11. Other control characters are not allowed, and are dropped.
    private static func escaped(_ text: String) -> String {
        var result: [UInt8] = []
        result.reserveCapacity(text.utf8.count + 16)
        var previous: Unicode.Scalar?
        for scalar in text.unicodeScalars {
            switch scalar {
            case "\\", ";", ",": result += [UInt8(ascii: "\\"), UInt8(ascii: scalar)]
            case " "..."~", "\t": result.append(UInt8(ascii: scalar))
            case "\n" where previous == "\r": break
            case "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}": result += "\\n".utf8
            default: if !scalar.isControl { result += scalar.utf8 }
            }
            previous = scalar
        }
        return String(decoding: result, as: UTF8.self)
    }

    /// Section 3.1: at most 75 bytes to a line, and no scalar split.
    private static func folded(_ lines: [String]) -> [UInt8] {
        var result: [UInt8] = []
        for line in lines {
            var rest = Array(line.utf8)[...]
            var room = 75
            while rest.count > room {
                var end = rest.startIndex + room
                while UTF8.isContinuation(rest[end]) { end -= 1 }
                result += rest[..<end]
                result += "\r\n ".utf8
                rest = rest[end...]
                room = 74
            }
            result += rest
            result += "\r\n".utf8
        }
        return result
    }
}

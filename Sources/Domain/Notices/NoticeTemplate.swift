/// The wording of one kind of notice: a title on the first line, and then the text.
///
/// It is taken apart once, so a value is never searched for placeholders.
package struct NoticeTemplate: Sendable {
    package enum Placeholder: String, CaseIterable, Sendable {
        case deskName = "desk.name"
        case eventTitle = "event.title"
        case eventDescription = "event.description"
        case eventWhen = "event.when"
        case eventStart = "event.start"
        case eventDate = "event.date"
        case eventTime = "event.time"
        case eventZone = "event.timeZone"
        case eventPlace = "event.place"
        case eventHost = "event.host"
        case cancelReason = "event.cancelReason"
        case name = "booking.name"
        case email = "booking.email"
        case seats = "booking.seats"
        case status = "booking.status"
        case waitlistPosition = "booking.waitlistPosition"
        case otherCount = "booking.otherCount"
        case link = "booking.manageUrl"
        case enrolmentLink = "booking.allDatesUrl"
        case cancelBy = "booking.cancelBy"
        case lateSince = "booking.lateSince"
        case guestLink = "guest.url"
        case messageTitle = "message.title"
        case messageText = "message.text"

        /// Leaves room for a few long values in a text, and for the date and its zone in a subject.
        fileprivate func limit(inTitle: Bool) -> Int {
            switch self {
            case .messageTitle, .messageText: ClassMessage.textLimit
            default: inTitle ? 150 : 1000
            }
        }
    }

    package struct Fault: Error, Equatable {
        /// Continues a sentence that starts with the file's name.
        package let explanation: String
    }

    private enum Piece {
        case text([UInt8])
        case placeholder(Placeholder)
    }

    private let lines: [[Piece]]

    package init(parsing text: String) throws(Fault) {
        let lines = text.trimmed.split(
            omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        guard lines.count > 1, !text.holdsNUL, text.unicodeScalars.count <= Message.textLimit else {
            throw Fault(
                explanation:
                    "needs a title on its first line and a text below, in \(Message.textLimit) characters at most."
            )
        }
        self.lines = try lines.map(Self.pieces)
    }

    /// It fits a message, whose text cannot be blank. A line of the text is left out if it has placeholders, and none has a value.
    /// - Parameter zone: Follows each line with a date or a time, where the title or the text names no zone itself.
    func render(adding zone: String?, _ value: (Placeholder) -> String?) -> (title: String?, text: String) {
        func fill(_ lines: ArraySlice<[Piece]>, isTitle: Bool) -> String {
            let namesZone = lines.contains { Self.line($0, shows: [.eventWhen, .eventStart, .eventZone]) }
            var bytes: [UInt8] = []
            for line in lines {
                let start = bytes.count
                var hasValue: Bool? = nil
                for piece in line {
                    switch piece {
                    case .text(let literal): bytes += literal
                    case .placeholder(let placeholder):
                        let filling = value(placeholder)
                        bytes +=
                            (filling?.cut(to: placeholder.limit(inTitle: isTitle)) ?? "").utf8
                        hasValue = hasValue == true || filling != nil
                    }
                }
                if let zone, !namesZone, Self.line(line, shows: [.eventDate, .eventTime]) {
                    bytes += " (\(zone))".utf8
                }
                bytes.append(UInt8(ascii: "\n"))
                if !isTitle, hasValue == false { bytes.removeSubrange(start...) }
            }
            return String(decoding: bytes.dropLast(), as: UTF8.self)
        }
        let title = fill(lines[..<1], isTitle: true).asOneLine(limit: Envelope.titleLimit).trimmed
        let text = fill(lines[1...], isTitle: false).trimmed
        return (
            title.isEmpty ? nil : title,
            ([text, title].first { !$0.isEmpty } ?? "-").cut(to: Message.textLimit)
        )
    }

    private static func line(_ line: [Piece], shows wanted: [Placeholder]) -> Bool {
        line.contains {
            if case .placeholder(let placeholder) = $0 { wanted.contains(placeholder) } else { false }
        }
    }

    private static func pieces(of line: Substring) throws(Fault) -> [Piece] {
        var pieces: [Piece] = []
        var rest = line
        while let open = rest.indices.first(where: { rest[$0...].hasPrefix("{{") }) {
            let inside = rest[open...].dropFirst(2).prefix { $0 != "}" }
            let name = String(inside).trimmed
            guard rest[inside.endIndex...].hasPrefix("}}") else {
                throw Fault(explanation: "has a {{ with no }} on its line.")
            }
            guard let placeholder = Placeholder(rawValue: name) else {
                let known = Placeholder.allCases.map(\.rawValue)
                let hint =
                    name.nearest(in: known).map { "Did you mean \($0)?" }
                    ?? "Known: \(known.joined(separator: ", "))."
                throw Fault(explanation: "has the unknown placeholder {{\(name)}}. \(hint)")
            }
            pieces += try [literal(rest[..<open]), .placeholder(placeholder)]
            rest = rest[inside.endIndex...].dropFirst(2)
        }
        return try pieces + [literal(rest)]
    }

    /// Refuses what was plainly meant as a placeholder, like `{event.title}`, which would go out as it stands.
    private static func literal(_ text: Substring) throws(Fault) -> Piece {
        let words = text.split { !$0.isLetter && !".{}".contains($0) }
        let stray = words.first { word in
            word.contains("}") && (word.contains("{") || word.contains("."))
                || Placeholder.allCases.contains { word.hasPrefix($0.rawValue) }
        }
        if let stray {
            throw Fault(explanation: "has \(stray), which is no placeholder. Write one like {{event.title}}.")
        }
        return .text(Array(text.utf8))
    }
}

extension NoticeTemplate {
    /// Those for guests quote nothing that a guest typed, so nobody can send spam through them.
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
        case .bookingChanged: text("Booking changed", "Your booking has changed. You are {{booking.status}}.")
        case .bookingMoved:
            text("Booking moved", "Your booking has been moved. You are now booked as follows.")
        case .bookingCancelled: text("Booking cancelled", "Your booking is cancelled.")
        case .eventMoved:
            text(
                "Changed",
                "The time or place has changed. It is now as follows, and you are {{booking.status}}.")
        case .eventChanged:
            text(
                "Changed",
                "Who leads this event, or until when you can cancel, has changed. You are still booked.")
        case .eventCancelled:
            text("Cancelled", "We are sorry: this event is cancelled.\nReason: {{event.cancelReason}}")
        case .eventMessage:
            """
            {{message.title}}
            {{message.text}}

            {{event.title}}
            When: {{event.when}}
            Where: {{event.place}}
            Your booking: {{booking.manageUrl}}

            {{desk.name}}
            """
        case .guestLink:
            """
            Your bookings at {{desk.name}}
            Here are your coming bookings: {{guest.url}}

            The link works for 30 days. Anyone who has it can change your bookings, so keep it to yourself.
            If you did not ask for it, you need do nothing.

            {{desk.name}}
            """
        case .staffBooked: textForStaff("New booking")
        case .staffCancelled: textForStaff("Cancellation")
        case .eventReminder: text("Reminder", "You are booked, and we look forward to seeing you.")
        }
    }

    private static func textForStaff(_ title: String) -> String {
        """
        \(title): {{event.title}}, {{event.start}}
        Guest: {{booking.name}}
        E-mail: {{booking.email}}
        Seats: {{booking.seats}}
        Place on the waitlist: {{booking.waitlistPosition}}

        {{desk.name}}
        """
    }

    private static func text(_ title: String, _ news: String) -> String {
        """
        \(title): {{event.title}}, {{event.start}}
        \(news)

        {{event.title}}
        When: {{event.when}}
        Where: {{event.place}}
        With: {{event.host}}
        Seats: {{booking.seats}}
        Place on the waitlist: {{booking.waitlistPosition}}
        Other bookings of this event with your address: {{booking.otherCount}}
        Free cancellation until: {{booking.cancelBy}}
        Cancelling counts as late since: {{booking.lateSince}}
        Your booking: {{booking.manageUrl}}
        All dates of this booking: {{booking.allDatesUrl}}
        All your bookings: {{guest.url}}

        {{desk.name}}
        """
    }
}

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
            let namesZone =
                zone != nil && lines.contains { Self.line($0, shows: [.eventWhen, .eventStart, .eventZone]) }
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

    package func shows(_ placeholder: Placeholder) -> Bool {
        lines.contains { Self.line($0, shows: [placeholder]) }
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

/// A desk's own wordings, which take the place of the built-in ones.
package struct OwnTemplates: Sendable {
    package var forAllLanguages: [Cause.Kind: NoticeTemplate]
    /// By the code of the language. They win over those for all.
    package var byLanguage: [String: [Cause.Kind: NoticeTemplate]] = [:]

    package init(_ forAllLanguages: [Cause.Kind: NoticeTemplate] = [:]) {
        self.forAllLanguages = forAllLanguages
    }

    func template(for kind: Cause.Kind, in language: Language) -> NoticeTemplate? {
        byLanguage[language.code]?[kind] ?? forAllLanguages[kind] ?? language.template(for: kind)
    }
}

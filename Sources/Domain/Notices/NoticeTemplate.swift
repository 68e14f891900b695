/// The wording of one kind of notice: a title on the first line, and then the text.
///
/// It is taken apart once, so a value is never searched for placeholders.
package struct NoticeTemplate: Sendable {
    package enum Placeholder: String, CaseIterable, Sendable {
        case deskName = "desk.name"
        case eventTitle = "event.title"
        case eventDescription = "event.description"
        case eventWhen = "event.when"
        case eventDate = "event.date"
        case eventTime = "event.time"
        case eventZone = "event.timeZone"
        case eventPlace = "event.place"
        case cancelReason = "event.cancelReason"
        case name = "booking.name"
        case seats = "booking.seats"
        case waitlistPosition = "booking.waitlistPosition"
        case otherCount = "booking.otherCount"
        case link = "booking.manageUrl"
    }

    package struct Fault: Error, Equatable {
        /// Continues a sentence that starts with the file's name.
        package let explanation: String
    }

    private enum Piece {
        case text(String)
        case placeholder(Placeholder)
    }

    /// Leaves room for a few long values in a message's text.
    private static let valueLimit: Int = 1000

    private let lines: [[Piece]]

    package init(parsing text: String) throws(Fault) {
        let lines: [Substring] = text.trimmed.split(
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
    func render(_ value: (Placeholder) -> String?) -> (title: String?, text: String) {
        func fill(_ line: [Piece]) -> (text: String, isVoid: Bool) {
            var (text, values): (String, [String?]) = ("", [])
            for piece in line {
                switch piece {
                case .text(let literal): text += literal
                case .placeholder(let placeholder):
                    values.append(value(placeholder))
                    text.unicodeScalars += (values.last?.flatMap(\.self) ?? "").unicodeScalars.prefix(
                        Self.valueLimit)
                }
            }
            return (text, !values.isEmpty && values.allSatisfy { $0 == nil })
        }
        let title: String = fill(lines[0]).text.asOneLine(limit: Envelope.titleLimit).trimmed
        let text: String = lines.dropFirst().map(fill).filter { !$0.isVoid }.map(\.text).joined(
            separator: "\n"
        ).trimmed
        let filled: String = [text, title, "-"].first { !$0.isEmpty } ?? ""
        return (
            title.isEmpty ? nil : title,
            String(String.UnicodeScalarView(filled.unicodeScalars.prefix(Message.textLimit)))
        )
    }

    private static func pieces(of line: Substring) throws(Fault) -> [Piece] {
        var (pieces, rest): ([Piece], Substring) = ([], line)
        while let open = rest.indices.first(where: { rest[$0...].hasPrefix("{{") }) {
            let inside: Substring = rest[open...].dropFirst(2).prefix { $0 != "}" }
            let name: String = String(inside).trimmed
            guard rest[inside.endIndex...].hasPrefix("}}") else {
                throw Fault(explanation: "has a {{ with no }} on its line.")
            }
            guard let placeholder = Placeholder(rawValue: name) else {
                let known: [String] = Placeholder.allCases.map(\.rawValue)
                let hint: String =
                    name.nearest(in: known).map { "Did you mean \($0)?" }
                    ?? "Known: \(known.joined(separator: ", "))."
                throw Fault(explanation: "has the unknown placeholder {{\(name)}}. \(hint)")
            }
            pieces += [.text(String(rest[..<open])), .placeholder(placeholder)]
            rest = rest[inside.endIndex...].dropFirst(2)
        }
        return pieces + [.text(String(rest))]
    }
}

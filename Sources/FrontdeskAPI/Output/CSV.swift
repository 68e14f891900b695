import Domain
import FrontdeskJSON

/// A list as RFC 4180, for spreadsheets. Its cells are the fields of the rows' JSON.
struct CSV: Sendable {
    static let attempts: CSV = CSV(name: "attempts", columns: "startedAt durationMs status error")

    static let attendance: CSV = CSV(
        name: "attendance",
        columns:
            "key eventCount capacity bookedCount checkedInCount waitingCount lateCount noShowCount fillRate")

    enum Delimiter: String, CaseIterable {
        case comma
        /// For the spreadsheets whose decimal mark is a comma, which would read `53.512` as thousands.
        case semicolon

        fileprivate var decimalMark: UInt8 { UInt8(ascii: self == .comma ? "." : ",") }
        fileprivate var text: String { self == .comma ? "," : ";" }
    }

    let name: String
    var delimiter: Delimiter = .comma
    /// A dot leads into an object.
    private let columns: [[String]]

    /// - Parameter fields: Those that `columns` does not name go at the end.
    private init(name: String, columns: String, fields: [Field] = []) {
        let named = columns.split(whereSeparator: \.isWhitespace).map(String.init)
        self.name = name
        self.columns = (named + fields.map(\.name.description).filter { !named.contains($0) }).map {
            $0.split(separator: ".").map(String.init)
        }
    }

    /// Excel reads UTF-8 only after a byte order mark.
    var header: [UInt8] {
        Array(
            "\u{FEFF}\(columns.map { $0.joined(separator: ".") }.joined(separator: delimiter.text))\r\n".utf8)
    }

    func append(_ row: JSON, to bytes: inout [UInt8]) {
        for (index, path) in columns.enumerated() {
            if index > 0 { bytes += delimiter.text.utf8 }
            switch path.reduce(row as JSON?, { $0?[$1] }) {
            case .string(let text): Self.append(text, to: &bytes)
            case .array(let items):
                Self.append(items.compactMap(Self.text).joined(separator: ", "), to: &bytes)
            case .number(let digits):
                bytes += digits.utf8.map { $0 == UInt8(ascii: ".") ? delimiter.decimalMark : $0 }
            case .bool(let flag): bytes += String(flag).utf8
            case .null, .object, nil: break
            }
        }
        bytes += "\r\n".utf8
    }

    /// Of a text in a list, or of an answer.
    private static func text(ofItem item: JSON) -> String? {
        guard let label = item["label"]?.string else { return item.string }
        return "\(label): \(item["value"]?.string ?? String(item["value"] == .bool(true)))"
    }

    /// Quoting does not keep a spreadsheet from running a formula, but an apostrophe does. One that splits at
    /// semicolons or tabs ignores our quotes, so for it a cell also starts after each of those and after a line break.
    private static func append(_ text: String, to bytes: inout [UInt8]) {
        let quote = UInt8(ascii: "\"")
        // Sheets get passed around, and a guest's link changes their booking.
        var rest = text.maskingBookingLinks.utf8[...]
        var startsCell = true
        bytes.append(quote)
        while let byte = rest.first {
            if startsCell, startsFormula(rest) { bytes.append(UInt8(ascii: "'")) }
            if byte == quote { bytes.append(quote) }
            bytes.append(rest.removeFirst())
            startsCell = ";\t\r\n".utf8.contains(byte)
        }
        bytes.append(quote)
    }

    private static func startsFormula(_ cell: Substring.UTF8View) -> Bool {
        cell.first { !" \"".utf8.contains($0) }.map("=+-@".utf8.contains) ?? false
    }
}

extension CSV {
    /// What people read comes first. Released columns keep their places, so a field that is new to a table comes last.
    init(of kind: ResourceKind) {
        let metadata = "id url createdAt updatedAt"
        let event = """
            title localStartDate startDate endDate timeZone locationName address description tags capacity isBookable
            isPublic maxPartySize hasWaitlist remindBefore
            """
        switch kind {
        case .message:
            let columns =
                "title text state channel to priority sendAt cause.type cause.id attemptCount nextAttemptAt"
            self.init(
                name: "messages", columns: "\(columns) lastError sentAt \(metadata)", fields: Envelope.fields)
        case .todo:
            let columns = """
                title completed localDueDate dueDate isAllDay timeZone description tags locationName address
                coordinate.latitude coordinate.longitude distanceMeters order repeat repeatFrom nextId remindBefore
                remindChannel remindTo
                """
            self.init(name: "todos", columns: "\(columns) \(metadata)", fields: ToDo.Details.fields)
        case .event:
            let state =
                "participantCount seatsLeft waitingCount isSelectable unavailableReason isCancelled cancelReason"
            self.init(
                name: "events",
                columns: "\(event) \(state) seriesId \(metadata) opensAt closesAt cancelBy isCourse",
                fields: Event.Details.fields)
        case .participant:
            let columns = "name email seats status waitlistPosition isCheckedIn note eventId"
            self.init(
                name: "participants", columns: "\(columns) \(metadata) guestId enrolmentId answers",
                fields: Participant.Details.fields)
        case .guest:
            let columns = "name email phone language note bookingCount checkedInCount lateCount noShowCount"
            self.init(name: "guests", columns: "\(columns) \(metadata)", fields: Guest.Details.fields)
        case .cancellation:
            self.init(
                name: "cancellations", columns: "name seats kind eventId guestId participantId \(metadata)")
        case .series:
            self.init(
                name: "series", columns: "\(event) repeat except \(metadata) isCourse",
                fields: Event.Details.fields)
        case .closure: self.init(name: "closures", columns: "from through reason tag \(metadata)")
        case .token:
            let columns = "name scopes expiresAt lastUsedAt \(metadata) feed.types feed.tag"
            self.init(name: "tokens", columns: columns, fields: Token.Details.fields)
        // There is no list of them.
        case .settings: self.init(name: "settings", columns: "")
        }
    }
}

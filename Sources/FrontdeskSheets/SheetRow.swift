import Domain
import FrontdeskJSON

/// Turns one row's cells into what a request would have sent.
struct SheetRow {
    /// What all rows of a sheet are read with.
    struct Style {
        let words: SheetWords
        let flagFields: Set<String>
        /// By the field of the column.
        var orders: [String: DateOrder] = [:]

        static let timeFields: Set<String> = ["start", "end", "dueTime"]
        static let allDateFields: Set<String> = timeFields.union([
            "startDate", "date", "endDate", "dueDate", "except", "weekday",
        ])
        static let numberFields: Set<String> = [
            "capacity", "maxPartySize", "order", "coordinate.latitude", "coordinate.longitude",
        ]
    }

    /// A day, a time, or both, from one or more columns.
    struct Moment {
        var day: Day?
        var time: String?

        var text: String? { day.map { day in time.map { "\(day)T\($0)" } ?? day.description } }

        /// `nil` if its time cannot be read.
        var timeOfDay: Duration? {
            time.flatMap { try? TypedDate(parsing: "2000-01-01T\($0)") }?.clock.timeOfDay
        }
    }

    /// By their fields. None is empty.
    var cells: [String: String]
    var check: Validation = Validation()
    let style: Style

    /// The cells that are left, as members.
    var members: [JSON.Member] {
        cells.map { field, cell in
            if style.flagFields.contains(field), let flag = style.words.flag(cell) {
                return JSON.Member(field, .bool(flag))
            }
            let hasDecimalComma = Style.numberFields.contains(field)
            return JSON.Member(
                field, .string(hasDecimalComma ? String(cell.clipped.map { $0 == "," ? "." : $0 }) : cell))
        }
    }

    mutating func take(_ field: String) -> String? { cells.removeValue(forKey: field) }

    /// A column's own name counts as yes, as "cancelled" does under "Cancelled".
    mutating func takeFlag(_ field: String) -> Bool {
        guard let cell = take(field), cell != "-" else { return false }
        if let flag = style.words.flag(cell) ?? Bool(typed: cell) { return flag }
        if style.words.fields(forHeader: cell).contains(field) { return true }
        check.reject(field, .invalid, "is \"\(cell.cut(to: 40))\", and must be yes or no.")
        return false
    }

    /// The first of these columns that has a day gives that, and the last that has a time gives that.
    mutating func takeMoment(_ fields: String...) -> Moment {
        var moment = Moment()
        for field in fields {
            guard let text = take(field), let read = self.moment(of: text, field) else { continue }
            moment.day = moment.day ?? read.day
            moment.time = read.time ?? moment.time
        }
        return moment
    }

    /// `nil` after rejecting it.
    mutating func moment(of text: String, _ field: String) -> Moment? {
        let cell = DateCell(text, isTime: Style.timeFields.contains(field), words: style.words)
        let order = style.orders[field] ?? .dmy
        do {
            let moment = Moment(day: try cell.day(in: order), time: cell.time)
            if let time = moment.time { _ = try TypedDate(parsing: "2000-01-01\(cell.separator)\(time)") }
            guard moment.day != nil || moment.time != nil else { throw DateFault.malformed }
            return moment
        } catch DateFault.span {
            check.reject(
                field, .invalid,
                "is \"\(text.cut(to: 40))\", which is a span. Give the day, the start and the end a column each.",
                .expected("time"))
            return nil
        } catch {
            let isInOtherOrder = cell.provenOrder.map { $0 != order } ?? false
            let cause =
                isInOtherOrder
                ? "has its day and its month the other way round than the column's other dates."
                : "is no \(Style.timeFields.contains(field) ? "time like 18:30" : "date like 2031-03-04")."
            check.reject(
                field, .invalid, "is \"\(text.cut(to: 40))\", which \(cause)",
                .expected(Style.timeFields.contains(field) ? "time" : "date"))
            return nil
        }
    }

    /// Puts a rule's plain word, such as "weekly" in any language, as the API spells it. "Never" becomes empty.
    mutating func translateRule() {
        if let rule = cells["repeat"].flatMap(style.words.rule) { cells["repeat"] = rule }
    }
}

extension SheetRow {
    mutating func composeGuest() {
        // Beside a column of first or of last names, one that is headed "Name" has the others.
        let first = take("firstName") ?? (cells["lastName"] == nil ? nil : take("name"))
        let last = take("lastName") ?? cells["name"]
        let parts = [first, last].compactMap(\.self)
        let whole = parts.first { part in
            parts.contains {
                part.utf8.starts(with: "\($0) ".utf8)
                    || part.utf8.reversed().starts(with: " \($0)".utf8.reversed())
            }
        }
        let name = whole ?? parts.joined(separator: " ")
        cells["name"] = name.isEmpty ? nil : name
        if let language = cells["language"].flatMap(style.words.language) { cells["language"] = language }
        if let phone = cells["phone"]?.clipped.uppercased(), phone.split(separator: "E").last?.first == "+",
            phone.contains("E")
        {
            check.reject(
                "phone", .invalid,
                "has been rounded by a spreadsheet. Format its column as text, and type it again.")
        }
    }

    mutating func composeToDo() {
        let due = takeMoment("dueDate", "dueTime")
        if due.day == nil, due.time != nil {
            check.reject("dueDate", .required, "is needed with a time of day.")
        }
        cells["dueDate"] = due.text
        translateRule()
        if cells["repeat"]?.isEmpty == true { cells["repeat"] = nil }
    }
}

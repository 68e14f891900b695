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

    mutating func takeFlag(_ field: String) -> Bool {
        take(field).map { style.words.flag($0) ?? Bool(typed: $0) ?? true } ?? false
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
            if let time = moment.time { _ = try TypedDate(parsing: "2000-01-01T\(time)") }
            guard moment.day != nil || moment.time != nil else { throw DateFault.malformed }
            return moment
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

    /// Puts a rule's plain word, such as "weekly" in any language, as the API spells it.
    mutating func translateRule() {
        guard let rule = cells["repeat"].flatMap(style.words.rule) else { return }
        cells["repeat"] = rule.isEmpty ? nil : rule
    }
}

extension SheetRow {
    /// Joins the days and times of an event. A weekday with no date stands for a weekly class from its next date on.
    mutating func composeEvent(in zone: Zone?, at now: Instant) {
        splitSpan()
        var start = takeMoment("startDate", "date", "start")
        var end = takeMoment("endDate", "end")
        translateRule()
        if let cell = take("weekday") { apply(weekdays: cell, to: &start, in: zone ?? .utc, at: now) }
        if start.day == nil, start.time != nil {
            check.reject("date", .required, "is needed with a time of day.")
        }
        if start.day != nil, start.time == nil {
            check.reject("start", .required, "is needed: the date has no time of day.")
        }
        if end.day == start.day, end.time == nil { end.day = nil }
        if end.day == nil, let endTime = end.timeOfDay, let startTime = start.timeOfDay {
            // Any other end before its start is more likely a slip, or a missing PM.
            let isOvernight = startTime >= .hours(18) && endTime <= .hours(6)
            end.day = start.day?.adding(days: isOvernight ? 1 : 0)
        }
        cells["startDate"] = start.text
        cells["endDate"] = end.text
        cells["except"] = take("except").map { list in
            list.split(separator: ",").compactMap { moment(of: String($0), "except")?.text }.joined(
                separator: ",")
        }
    }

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
    }

    /// A start like `18:00-19:15` has the end too. In `6:00-7:15 PM` it stays whole, and is refused.
    private mutating func splitSpan() {
        guard cells["end"] == nil, let parts = cells["start"]?.clipped.split(whereSeparator: "-–—".contains),
            parts.count == 2,
            parts[0].lowercased().contains("m") == parts[1].lowercased().contains("m"), parts[0].count <= 12
        else { return }
        cells["start"] = String(parts[0]).trimmed
        cells["end"] = String(parts[1]).trimmed
    }

    private mutating func apply(weekdays cell: String, to start: inout Moment, in zone: Zone, at now: Instant)
    {
        guard let weekdays = style.words.weekdays(in: cell) else {
            return check.reject(
                "weekday", .invalid,
                "is \"\(cell.cut(to: 40))\", and must be days of the week, like Mon, Wed.",
                .expected("weekdays"))
        }
        if let day = start.day {
            if !weekdays.contains(day.weekday) {
                check.reject("weekday", .invalid, "is not the weekday of \(day).")
            }
        } else {
            let local = zone.localTime(at: now)
            let soonest = local.day.adding(days: start.timeOfDay ?? .zero > local.timeOfDay ? 0 : 1)
            start.day = weekdays.map { soonest.adding(days: soonest.weekday.days(until: $0)) }.min()
            cells["repeat"] = cells["repeat"] ?? "weekly"
        }
        guard weekdays.count > 1, let rule = cells["repeat"].map({ $0 == "weekly" ? "FREQ=WEEKLY" : $0 })
        else { return }
        let names = weekdays.map { ["MO", "TU", "WE", "TH", "FR", "SA", "SU"][$0.rawValue] }
        cells["repeat"] = "\(rule);BYDAY=\(names.joined(separator: ","))"
    }
}

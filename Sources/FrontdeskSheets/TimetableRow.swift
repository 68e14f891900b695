import Domain

// Joins the days, times and weekdays of a row of events.
extension SheetRow {
    /// A weekday with no date stands for a weekly class from its next date on.
    /// - Returns: The last day of a series, if the column of end dates has that.
    mutating func composeEvent(in zone: Zone, at now: Instant) -> Day? {
        splitSpan()
        var start = takeMoment("startDate", "date", "start")
        let endDate = takeMoment("endDate")
        let endTime = takeMoment("end")
        var end = Moment(day: endDate.day ?? endTime.day, time: endTime.time ?? endDate.time)
        // A day with a time in one cell is always when the first date ends.
        let bareEnd = endDate.time == nil ? endDate.day : nil
        translateRule()
        if let cell = take("weekday") { apply(weekdays: cell, to: &start, until: bareEnd, in: zone, at: now) }
        checkTimes(start, end)
        if cells["repeat"]?.isEmpty == true { cells["repeat"] = nil }

        let lastDay = bareEnd.flatMap { repeats(from: start, before: end, in: zone) ? $0 : nil }
        if lastDay != nil || (end.day == start.day && end.time == nil) { end.day = nil }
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
        return lastDay
    }

    private mutating func checkTimes(_ start: Moment, _ end: Moment) {
        if start.day == nil, start.time != nil {
            check.reject("date", .required, "is needed with a time of day.")
        }
        if start.day != nil, start.time == nil {
            check.reject("start", .required, "is needed: the date has no time of day.")
        }
        if start.time?.contains("m") == false, end.time?.contains("p") == true, let from = start.timeOfDay,
            let until = end.timeOfDay, from + .hours(12) < until
        {
            check.reject("start", .invalid, "needs AM or PM, since the end has PM.")
        }
    }

    /// Whether the second date would start before the first had ended.
    private func repeats(from start: Moment, before end: Moment, in zone: Zone) -> Bool {
        guard let rule = cells["repeat"].flatMap({ try? RecurrenceRule(parsing: $0) }),
            let firstDay = start.day,
            let time = start.timeOfDay, let lastDay = end.day
        else { return false }
        let days = rule.occurrences(from: LocalTime(day: firstDay, timeOfDay: time), in: zone)
        guard let second = days.first(where: { $0 > firstDay }) else { return false }
        return (second, time) < (lastDay, end.timeOfDay ?? .hours(24))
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

    private mutating func apply(
        weekdays cell: String, to start: inout Moment, until end: Day?, in zone: Zone, at now: Instant
    ) {
        guard let weekdays = style.words.weekdays(in: cell) else {
            return check.reject(
                "weekday", .invalid,
                "is \"\(cell.cut(to: 40))\", and must be days of the week, like Mon, Wed.",
                .expected("weekdays"))
        }
        let local = zone.localTime(at: now)
        let soonest = start.day ?? local.day.adding(days: start.timeOfDay ?? .zero > local.timeOfDay ? 0 : 1)
        let spansWeeks = end.map { $0 >= soonest.adding(days: 7) } ?? false
        if start.day == nil || spansWeeks || weekdays.count > 1 {
            cells["repeat"] = cells["repeat"] ?? "weekly"
        }
        let rule = cells["repeat"] ?? ""

        if start.day == nil, !["", "weekly"].contains(rule), !rule.uppercased().contains("BYDAY") {
            check.reject("date", .required, "is needed for a class that is not simply weekly.")
        } else if start.day != nil, !spansWeeks, !weekdays.contains(soonest.weekday) {
            check.reject("weekday", .invalid, "is not the weekday of \(soonest).")
        }
        start.day = weekdays.map { soonest.adding(days: soonest.weekday.days(until: $0)) }.min()
        guard weekdays.count > 1 else { return }
        guard !rule.isEmpty else {
            return check.reject("repeat", .invalid, "is needed for several weekdays.")
        }
        let names = weekdays.map(\.ruleName)
        cells["repeat"] = "\(rule == "weekly" ? "FREQ=WEEKLY" : rule);BYDAY=\(names.joined(separator: ","))"
    }
}

/// A series' fields as a client sent them.
package struct SeriesInput: Sendable {
    /// It also holds the faults that reading has found.
    package var event: EventInput = EventInput()
    package var rule: Patch<RecurrenceRule> = .absent
    package var except: Patch<[Day]> = .absent
    package var isCourse: Patch<Bool> = .absent

    package init() {}

    /// The parts of an `Occurrence` that it gives.
    package var namedParts: [String] {
        event.fields.names + (event.startDate == .absent && event.endDate == .absent ? [] : [Occurrence.time])
            + (event.timeZone == .absent ? [] : ["timeZone"])
    }

    /// Makes its rule end on this day.
    package mutating func end(on day: Day) {
        guard let given = rule.value, let start = event.startDate.value?.clock.day else { return }
        rule = .value(given.ending(on: day, from: start))
    }

    /// The details of a new series, or of `old` after this patch.
    package func validated(
        patching old: Series.Details? = nil, zones: Zones
    ) throws(Refusal) -> (details: Series.Details, zone: Zone) {
        var check = event.validation
        let name = check.zoneName(event.timeZone, was: old?.template.timeZone, among: zones)
        let zone: Zone = check.requiredZone(named: name, among: zones) ?? .utc

        /// An instant that a patch only echoes keeps its wall-clock time, like one that is left out.
        func localTime(_ typed: Patch<TypedDate>, _ field: String, was: Instant?, at kept: LocalTime?)
            -> LocalTime?
        {
            if case .instant(let instant, _) = typed.value, instant == was { return kept }
            switch check.instant(typed, field, in: zone) {
            case .absent: return kept
            case .null: return nil
            case .value(let instant):
                let time = zone.localTime(at: instant)
                let isInCalendar =
                    time.milliseconds / 1000 == instant.seconds + Int64(zone.offset(at: instant))
                if !isInCalendar { check.reject(field, .outOfRange, "must fall in the years 0001 to 9999.") }
                return time
            }
        }
        let start = localTime(event.startDate, "startDate", was: old?.template.startDate, at: old?.localStart)
        // An end that is left out keeps its time, and goes along to the start's new day.
        let days =
            start.flatMap { start in old.map { start.day.number - $0.localStart.day.number } } ?? 0
        let end = localTime(
            event.endDate, "endDate", was: old?.template.endDate,
            at: old?.localEnd.map { $0 + .hours(24 * days) })
        // Wall-clock times are in order if they are so in UTC.
        let template = event.details(
            patching: old?.template, from: start.map(Zone.utc.instant), to: end.map(Zone.utc.instant),
            in: zone.name, &check)

        let rule = check.require(rule.applied(to: old?.rule), "repeat")
        if let rule, let start { check.requireOccurrence(of: rule, from: start, in: zone) }
        let except: [Day] = except.applied(to: old?.except) ?? []
        if except.count > max(Series.Details.exceptLimit, old?.except.count ?? 0) {
            check.reject(
                "except", .tooLong, "has \(except.count) days; the limit is \(Series.Details.exceptLimit).")
        }
        let isCourse = isCourse.applied(to: old?.isCourse) ?? false
        if isCourse, let rule, let start,
            rule.occurrences(from: start, in: zone).dropFirst(Series.Details.mostDatesOfCourse).contains(
                where: { _ in true })
        {
            check.reject(
                "repeat", .outOfRange,
                "must end within \(Series.Details.mostDatesOfCourse) dates for a course, like FREQ=WEEKLY;COUNT=8.",
                .expected("courseEnd"))
        }
        guard let start, let rule, check.errors.isEmpty else { throw .invalid(check.errors) }
        var details = Series.Details(
            template: template, localStart: start, localEnd: end, rule: rule, except: except.sorted(),
            isCourse: isCourse)
        details.retime(in: zone)
        return (details, zone)
    }
}

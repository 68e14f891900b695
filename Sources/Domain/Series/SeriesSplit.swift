// "This and the following": a change that holds from one day on.
extension Series.Details {
    /// The series as it ends before `day`, and the one that goes on from there with the patch. The first is `nil` if
    /// no date lies before that day, so that the whole series changes.
    package func split(at day: Day, patching input: SeriesInput, zones: Zones) throws(Refusal)
        -> (earlier: Series.Details?, later: Series.Details, zone: Zone)
    {
        let oldZone = zones[template.timeZone] ?? .utc
        guard rule.occurrences(from: localStart, in: oldZone).first ?? day < day else {
            let (details, zone) = try input.validated(patching: self, zones: zones)
            return (nil, details, zone)
        }
        var earlier = self
        earlier.rule = rule.ending(on: day.adding(days: -1), from: localStart.day)
        earlier.except.removeAll { $0 >= day }
        let following = try continued(from: day, in: oldZone)
        var (patched, zone) = try input.validated(patching: following, zones: zones)
        if rule.takesLastDayOfShortMonths, input.rule == .absent,
            patched.localStart.day != following.localStart.day
        {
            // It was spelled out to keep the old day of the month, and would ignore the new one.
            patched.rule = rule
        }
        // A client may give the new time with the series' first day. The count that is left is then no less.
        var later = try patched.continued(from: day, in: zone, keepingCount: input.rule == .absent)
        later.except.removeAll { $0 < day }
        return (earlier, later, zone)
    }

    /// A course stays one series. It takes the patch, and its earlier dates keep what they have by `SeriesPlan.Dates.pinnedBefore`.
    package func course(patchedFrom day: Day, with input: SeriesInput, zones: Zones) throws(Refusal)
        -> (details: Series.Details, zone: Zone)
    {
        let oldZone = zones[template.timeZone] ?? .utc
        let days = rule.occurrences(from: localStart, in: oldZone, ignoringCount: true)
        guard days.first ?? day < day else { return try input.validated(patching: self, zones: zones) }
        var following = self
        if input.event.startDate == .absent, input.event.endDate != .absent,
            let first = rule.occurrences(from: localStart, in: oldZone, notBefore: day, ignoringCount: true)
                .first
        {
            // An end that comes alone is that of the first date that changes, as for any other series.
            following.move(to: first, in: oldZone)
        }
        var (patched, zone) = try input.validated(patching: following, zones: zones)
        let advice =
            "cannot change for only the later dates of a course. Change the whole course, or single dates."
        let keepsDays =
            patched.localStart.day == localStart.day || !days.intersection([patched.localStart.day]).isEmpty
        guard keepsDays else {
            throw .invalid("startDate", .invalid, "has another day, which \(advice)", .expected("sameDays"))
        }
        guard patched.rule == rule else { throw .invalid("repeat", .invalid, advice, .expected("sameDays")) }
        guard patched.isCourse else { throw .invalid("isCourse", .invalid, advice, .expected("sameDays")) }
        patched.move(to: localStart.day, in: zone)
        return (patched, zone)
    }

    /// With its first day on or after `day`.
    private func continued(from day: Day, in zone: Zone, keepingCount: Bool = false) throws(Refusal)
        -> Series.Details
    {
        guard localStart.day < day else { return self }
        let days = rule.occurrences(from: localStart, in: zone, notBefore: day, ignoringCount: keepingCount)
        guard let first = days.first else {
            throw .invalid("from", .outOfRange, "is after the series' last date.")
        }
        var later = self
        later.rule = rule.continuing(
            from: localStart, in: zone, skipping: keepingCount ? localStart.day : day)
        later.move(to: first, in: zone)
        return later
    }

    private mutating func move(to day: Day, in zone: Zone) {
        let distance = Duration.hours(24 * (day.number - localStart.day.number))
        localStart = localStart + distance
        localEnd = localEnd.map { $0 + distance }
        retime(in: zone)
    }
}

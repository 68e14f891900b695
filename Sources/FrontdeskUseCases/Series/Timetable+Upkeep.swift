import Domain

// What keeps the occurrences in step with their series when no client has changed it.
extension Timetable {
    /// A series' job: makes the occurrences whose time has come.
    package func extend(_ job: Job) async throws {
        try await context.write(.background) { write in
            if try write.jobs.isHeld(job) { try write.refreshSeries(job.subjectID) }
        }
    }

    /// For a start, since a zone's rules may have changed. It writes only where something differs.
    /// Returns the zones that series name and the system lacks.
    package func followZoneRules() async throws -> Set<String> {
        var page = PageRequest()
        var missing: Set<String> = []
        repeat {
            let found: Page<Series> = try await list(page)
            for series in found.items {
                guard !Task.isCancelled else { return missing }
                guard let zone = context.zones[series.details.template.timeZone] else {
                    missing.insert(series.details.template.timeZone ?? "")
                    continue
                }
                if try await !isUpToDate(series, in: zone) {
                    try await context.write(.background) { try $0.refreshSeries(series.id) }
                }
            }
            page.after = found.next
        } while page.after != nil
        return missing
    }

    private func isUpToDate(_ series: Series, in zone: Zone) async throws -> Bool {
        var retimed: Series.Details = series.details
        retimed.retime(in: zone)
        guard retimed == series.details else { return false }
        return try await context.store.read { [now = context.clock.now] stored in
            let plan: SeriesPlan = try stored.plan(for: series, in: zone, at: now)
            return try plan.isEmpty && stored.jobs.find(.series, for: series.id)?.runAt == plan.extendsAt
        }
    }
}

extension ReadTransaction {
    func plan(patching series: inout Series, with input: SeriesInput, zones: Zones, at now: Instant) throws
        -> SeriesPlan
    {
        let (details, zone) = try input.validated(patching: series.details, zones: zones)
        let old: Series.Details = exchange(&series.details, with: details)
        let plan: SeriesPlan = try plan(for: series, in: zone, at: now)
        if let event = plan.overbooked, details.template.capacity != old.template.capacity {
            throw Refusal.capacityBelowBookings(
                participantCount: event.attendance.seatCount, eventID: event.id)
        }
        return plan
    }

    func plan(for series: Series, in zone: Zone, at now: Instant) throws -> SeriesPlan {
        var publicPast: [Event] = []
        if !series.details.template.isPublic {
            var filter = EventFilter(start: DateWindow(before: now + .milliseconds(1)), seriesID: series.id)
            filter.isForGuests = true
            try PageRequest.forEach(in: { try events.list(filter, at: now, $0) }) { publicPast.append($0) }
        }
        return try SeriesPlan(
            for: series.details, in: zone, upcoming: events.upcoming(in: series.id, at: now),
            takenDays: Set(events.days(in: series.id, from: SeriesPlan.firstOpenDay(at: now))),
            publicPast: publicPast, at: now)
    }
}

extension WriteContext {
    func carryOut(_ plan: SeriesPlan, for seriesID: ID, notifying: Bool = true) throws {
        let created: [Event] = plan.created.map {
            Event(
                metadata: newMetadata(), details: $1, occurrence: Occurrence(seriesID: seriesID, day: $0),
                zones: zones)
        }
        try deleteWithJobs(plan.deleted)
        try apply(plan.updated, notifying: notifying)
        try create(created, in: events)
        try scheduleReminders(of: created)
        try jobs.schedule(.series, for: seriesID, at: plan.extendsAt, writtenAt: now)
    }

    /// Notes which fields of an occurrence no longer follow its series.
    func occurrence(of event: Event, editedTo details: Event.Details) throws -> Occurrence? {
        guard var occurrence = event.occurrence else { return nil }
        let planned: Event.Details? = try series.find(occurrence.seriesID).flatMap { series in
            zones[series.details.template.timeZone].map { series.details.event(on: occurrence.day, in: $0) }
        }
        occurrence.recordEdit(from: event.details, to: details, planned: planned)
        return occurrence
    }

    /// Keeps a deleted occurrence from being made again.
    func exclude(_ occurrence: Occurrence) throws {
        guard var series = try series.find(occurrence.seriesID) else { return }
        series.details.exclude(occurrence.day, at: now)
        try update(series, in: self.series)
        try refreshSeries(series.id)
    }

    /// A series whose zone the system lacks stays as it is, until a start that has the zone.
    fileprivate func refreshSeries(_ id: ID) throws {
        guard let old = try series.find(id), let zone = zones[old.details.template.timeZone] else {
            return try jobs.delete(.series, for: id)
        }
        var retimed: Series = old
        retimed.details.retime(in: zone)
        if retimed != old { try update(retimed, in: series) }
        try carryOut(transaction.plan(for: retimed, in: zone, at: now), for: id)
    }
}

import Domain
import FrontdeskStorage

/// A plan for one series, with the series as it is stored.
struct SeriesChange {
    /// `nil` for one that is new.
    let old: Series?
    let plan: SeriesPlan
}

// Each reads what `SeriesPlan` needs. Nothing here writes, so a change and its preview share it.
extension Transaction {
    /// - Parameter window: Keeps to the upcoming events that start in it. A course always needs all of its own.
    func dates(of series: Series, within window: DateWindow = DateWindow(), at now: Instant) throws
        -> SeriesPlan.Dates
    {
        var dates = SeriesPlan.Dates()
        let soonest = now + .milliseconds(1)
        let window = series.details.isCourse ? DateWindow() : window
        dates.upcoming = try events.dates(
            of: series.id, in: DateWindow(from: max(soonest, window.from ?? soonest), before: window.before))
        dates.lateIDs = try lateIDs(among: dates.upcoming)
        dates.takenDays = try Set(events.days(in: series.id, from: SeriesPlan.firstOpenDay(at: now)))
        if series.details.isCourse {
            dates.started = try events.dates(of: series.id, in: DateWindow(before: soonest))
        } else if !series.details.template.isPublic {
            var filter = EventFilter(start: DateWindow(before: soonest), seriesID: series.id)
            filter.isForGuests = true
            dates.started = try PageRequest.all { try events.list(filter, at: now, $0) }
        }
        return dates
    }

    /// - Parameter events: All of a series', or all of one of its halves.
    func dates(_ events: [Event], at now: Instant) throws -> SeriesPlan.Dates {
        var dates = SeriesPlan.Dates(events, at: now)
        dates.lateIDs = try lateIDs(among: dates.upcoming)
        return dates
    }

    /// The events that a plan makes, each with its parties.
    func newDates(of plan: SeriesPlan, zones: Zones, newMetadata: () -> Metadata) throws -> [(
        event: Event, parties: [Participant]
    )] {
        let enrolled = try plan.enrolledDateIDs.map(participants.all(in:)).enrolled(
            forSeats: plan.series.details.template.capacity)
        return try plan.created.map { date in
            try date.made(
                for: date.replacedID.map(participants.all(in:)) ?? enrolled, zones: zones,
                newMetadata: newMetadata)
        }
    }

    /// The last change is that of the series which the patch has gone to.
    /// - Parameters:
    ///   - day: The patch holds from then on, or with none for all dates.
    ///   - newMetadata: For the series that a split makes.
    func changes(
        patching old: Series, from day: Day?, with input: SeriesInput, zones: Zones, at now: Instant,
        newMetadata: () -> Metadata
    ) throws -> [SeriesChange] {
        let closures = try closures.all()
        func change(
            _ series: Series, was stored: Series?, in zone: Zone, _ dates: SeriesPlan.Dates,
            isPatched: Bool = true
        ) throws
            -> SeriesChange
        {
            var dates = dates
            dates.namedParts = isPatched ? input.namedParts : []
            let plan = SeriesPlan(for: series, in: zone, dates, closures: closures, at: now)
            if let event = plan.overbooked, series.details.template.capacity != old.details.template.capacity
            {
                throw Refusal.capacityBelowBookings(
                    participantCount: event.attendance.seatCount, eventID: event.id)
            }
            return SeriesChange(old: stored, plan: plan)
        }

        var series = old
        let day = day ?? Day(.earliest)
        if old.details.isCourse {
            let (details, zone) = try old.details.course(patchedFrom: day, with: input, zones: zones)
            series.details = details
            var dates = try dates(of: series, at: now)
            dates.pinnedBefore = day
            return [try change(series, was: old, in: zone, dates)]
        }
        let (earlier, later, zone) = try old.details.split(at: day, patching: input, zones: zones)
        series.details = earlier ?? later
        guard earlier != nil else {
            return [try change(series, was: old, in: zone, dates(of: series, at: now))]
        }
        let all = try events.dates(of: old.id)
        return try [
            change(
                series, was: old, in: zones[old.details.template.timeZone] ?? .utc,
                dates(all.filter { $0.occurrence?.day ?? day < day }, at: now), isPatched: false),
            change(
                Series(metadata: newMetadata(), details: later), was: nil, in: zone,
                dates(all.filter { $0.occurrence?.day ?? day >= day }, at: now)),
        ]
    }

    /// What happens to every series when a closure is added, changed or deleted.
    func changes(replacing old: Closure?, with new: Closure?, zones: Zones, at now: Instant) throws
        -> [SeriesChange]
    {
        let closures = try closures.all().filter { $0.id != old?.id } + [new].compactMap(\.self)
        return try PageRequest.all(in: series.list).compactMap { stored in
            guard let zone = zones[stored.details.template.timeZone] else { return nil }
            // Days that open again need no event to be looked at.
            let dates = try dates(
                of: stored, within: new?.details.window ?? DateWindow(before: .earliest), at: now)
            var series = stored
            if let old { series.details.keepClosed(by: old, among: closures, for: dates, in: zone, at: now) }
            return SeriesChange(
                old: stored, plan: SeriesPlan(for: series, in: zone, dates, closures: closures, at: now))
        }
    }

    private func lateIDs(among events: [Event]) throws -> Set<ID> {
        // One that has people is kept anyway.
        try cancellations.eventsLeftLate(among: events.filter { $0.attendance.total == 0 }.map(\.id))
    }
}

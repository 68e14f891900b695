/// Works out which days a series has from now on. `SeriesPlan` makes its events agree with that.
struct Scheduling {
    struct Schedule {
        /// Of the upcoming events that are not cancelled, those that stay.
        var keptIDs: Set<ID> = []
        var new: [(day: Day, details: Event.Details)] = []
        var extendsAt: Instant?
        var courseStart: Instant?
    }

    let series: Series.Details
    let zone: Zone
    let closures: [Closure]
    let pinnedBefore: Day?
    let namedParts: [String]
    let now: Instant

    func isClosed(_ day: Day) -> Bool { closures.covering(day, tags: series.template.tags) != nil }

    func closure(of event: Event) -> Closure? {
        closures.isEmpty ? nil : closures.covering(details(of: event), in: zone)
    }

    func occurrence(of event: Event) -> Occurrence? {
        guard var occurrence = event.occurrence else { return nil }
        if let pinnedBefore, occurrence.day < pinnedBefore {
            occurrence.pin(event.details, against: series.event(on: occurrence.day, in: zone))
        } else {
            occurrence.unpin(namedParts)
        }
        return occurrence
    }

    /// What an upcoming event is like once it follows the series. It is never moved into the past.
    func details(of event: Event) -> Event.Details {
        guard let occurrence = occurrence(of: event) else { return event.details }
        var details = series.event(on: occurrence.day, in: zone)
        details.take(occurrence.ownParts, from: event.details)
        if details.startDate <= now { details.take([Occurrence.time], from: event.details) }
        return details
    }

    /// A series that is no course has its dates as far as the horizon, and always at least the next.
    func rolling(_ dates: SeriesPlan.Dates) -> Schedule {
        var schedule = Schedule()
        let end = max(now, series.template.startDate) + SeriesPlan.horizon
        var lastStart: Instant?
        for (day, details) in series.days(in: zone, notBefore: SeriesPlan.firstOpenDay(at: now))
        where details.startDate > now && !isClosed(day) {
            if let lastStart, details.startDate >= end {
                schedule.extendsAt = min(lastStart, details.startDate - SeriesPlan.horizon + .milliseconds(1))
                break
            }
            if !dates.takenDays.contains(day) { schedule.new.append((day, details)) }
            lastStart = details.startDate
        }

        let days = series.rule.occurrences(from: series.localStart, in: zone)
            .intersection(dates.upcoming.compactMap(\.occurrence?.day)).subtracting(series.except)
        // Those that an earlier start has left far ahead are made again in time, so that they cannot pile up.
        let farAhead = max(end, lastStart ?? end) + SeriesPlan.horizon
        for event in dates.upcoming {
            guard let occurrence = event.occurrence, days.contains(occurrence.day), closure(of: event) == nil,
                event.details.startDate < farAhead || event.attendance.total > 0
                    || !occurrence.ownParts.isEmpty
            else { continue }
            schedule.keptIDs.insert(event.id)
        }
        return schedule
    }

    /// A course's `COUNT` counts the dates that take place, so it goes on until it has that many. It makes none on a
    /// day to which another has been moved.
    func course(_ dates: SeriesPlan.Dates, createdAt: Instant) -> Schedule {
        var schedule = Schedule()
        let events = Dictionary(
            (dates.started + dates.upcoming).compactMap { event in event.occurrence.map { ($0.day, event) } }
        ) { first, _ in first }
        let lastDay = events.keys.max()
        let movedTo = Set(
            events.values.filter {
                $0.cancellation == nil && $0.occurrence?.overrides.contains(Occurrence.time) == true
            }
            .map { zone.localTime(at: $0.details.startDate).day })
        var starts = dates.started.filter { $0.cancellation == nil }.map(\.details.startDate)
        for (day, planned) in series.days(in: zone) {
            guard starts.count < series.rule.count ?? .max else { break }
            if let event = events[day] {
                guard event.details.startDate > now, event.cancellation == nil, closure(of: event) == nil
                else {
                    continue
                }
                schedule.keptIDs.insert(event.id)
                starts.append(details(of: event).startDate)
            } else if !isClosed(day), !movedTo.contains(day) {
                if planned.startDate > now { schedule.new.append((day, planned)) }
                // A past day with no event counts if the course was entered after it, or if it lies beyond the
                // last event, where counting it keeps a course that is over from starting again.
                let counts = planned.startDate > now || planned.startDate <= createdAt || day > lastDay ?? day
                if counts { starts.append(planned.startDate) }
            }
        }
        schedule.courseStart = starts.min() ?? series.template.startDate
        return schedule
    }
}

/// What must happen to the events that have not started, so that they agree with their series.
package struct SeriesPlan: Sendable {
    /// How far ahead occurrences exist, from now or from the series' start.
    package static let horizon: Duration = .hours(366 * 24)

    package private(set) var created: [(day: Day, details: Event.Details)] = []
    package private(set) var updated: [EventEdit] = []
    package private(set) var deleted: [Event] = []
    /// The first event with more bookings than the series has seats. It keeps its own capacity.
    package private(set) var overbooked: Event?
    /// When the next occurrence must be made, unless the rule has ended.
    package private(set) var extendsAt: Instant?

    /// For a series that is being deleted.
    package init(dropping upcoming: [Event]) {
        for event in upcoming { drop(event, keeping: event.details) }
    }

    /// - Parameter takenDays: Of the series' events, started or not, from `firstOpenDay` on.
    /// - Parameter publicPast: Its events that have started and are public. They matter only if the series is not.
    package init(
        for series: Series.Details, in zone: Zone, upcoming: [Event], takenDays: Set<Day>,
        publicPast: [Event] = [], at now: Instant
    ) {
        let end = max(now, series.template.startDate) + Self.horizon
        var lastStart: Instant?
        for (day, details) in series.occurrences(in: zone, notBefore: Self.firstOpenDay(at: now))
        where details.startDate > now {
            if let lastStart, details.startDate >= end {
                extendsAt = min(lastStart, details.startDate - Self.horizon + .milliseconds(1))
                break
            }
            if !takenDays.contains(day) { created.append((day, details)) }
            lastStart = details.startDate
        }

        let days: Set<Day> = series.rule.occurrences(from: series.localStart, in: zone)
            .intersection(upcoming.compactMap(\.occurrence?.day)).subtracting(series.except)
        // Those that an earlier start has left far ahead are made again in time, so that they cannot pile up.
        let farAhead = max(end, lastStart ?? end) + Self.horizon
        // One that is cancelled or over stays on record as it was, and keeps its day from being made again.
        for event in upcoming.filter({ $0.cancellation != nil }) + publicPast {
            let details = event.details(hiddenWith: series)
            if details != event.details {
                updated.append(EventEdit(event, to: details, occurrence: event.occurrence))
            }
        }
        for event in upcoming where event.cancellation == nil {
            guard let occurrence = event.occurrence, days.contains(occurrence.day),
                event.details.startDate < farAhead || event.attendance.total > 0
                    || !occurrence.overrides.isEmpty
            else {
                drop(event, keeping: event.details(hiddenWith: series))
                continue
            }
            update(
                event, to: series.event(on: occurrence.day, in: zone), except: occurrence.overrides, at: now)
        }
    }

    /// In no zone can an earlier day have a time that is still to come.
    package static func firstOpenDay(at now: Instant) -> Day { Day(now).adding(days: -2) }

    package var isEmpty: Bool { created.isEmpty && updated.isEmpty && deleted.isEmpty }

    /// Nobody is stranded: an event that has people is cancelled instead, and leaves the series.
    private mutating func drop(_ event: Event, keeping details: Event.Details) {
        guard event.attendance.total > 0 || event.cancellation != nil else { return deleted.append(event) }
        var edit = EventEdit(event, to: details, occurrence: nil)
        edit.cancels = event.cancellation == nil
        updated.append(edit)
    }

    private mutating func update(
        _ event: Event, to planned: Event.Details, except overrides: [String], at now: Instant
    ) {
        var details = planned
        details.take(overrides, from: event.details)
        if details.startDate <= now { details.take([Occurrence.time], from: event.details) }
        if details.capacity < event.attendance.seatCount {
            overbooked = overbooked ?? event
            details.capacity = event.details.capacity
        }
        if details != event.details {
            updated.append(EventEdit(event, to: details, occurrence: event.occurrence))
        }
    }
}

extension Event {
    /// An occurrence that follows its series in nothing else still leaves the public's view with it.
    fileprivate func details(hiddenWith series: Series.Details) -> Details {
        var details = details
        if !series.template.isPublic, occurrence?.overrides.contains("isPublic") != true {
            details.isPublic = false
        }
        return details
    }
}

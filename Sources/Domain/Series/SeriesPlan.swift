/// What must happen to the events that have not started, so that they agree with their series and the closures.
package struct SeriesPlan: Sendable {
    /// What a store has of a series' events.
    package struct Dates: Sendable {
        package var upcoming: [Event] = []
        /// Those that matter: all of a course's, those that change their series, and the public ones of a private series.
        package var started: [Event] = []
        /// Of all its events, from `firstOpenDay` on.
        package var takenDays: Set<Day> = []
        /// A course's date that has just been cancelled or deleted, whose parties go to the date that replaces it.
        package var lost: Event?
        /// The dates before this day keep all that they have.
        package var pinnedBefore: Day?
        /// The parts that an edit of the series names. They reach the other dates even where they were pinned.
        package var namedParts: [String] = []
        /// Of the upcoming events, those that a guest has left late.
        package var lateIDs: Set<ID> = []

        package init() {}

        /// - Parameter events: All of the series'.
        package init(_ events: [Event], at now: Instant) {
            upcoming = events.filter { $0.details.startDate > now }
            started = events.filter { $0.details.startDate <= now }
            takenDays = Set(events.compactMap(\.occurrence?.day))
        }

        fileprivate func showingEnrolments(at now: Instant) -> [Event] {
            let held = (started + upcoming + [lost].compactMap(\.self)).filter { $0.cancellation == nil }
                .sorted { $0.details.startDate > $1.details.startDate }
            return Array(held.prefix(max(held.count { $0.details.startDate > now }, 1)))
        }
    }

    /// How far ahead occurrences exist, from now or from the series' start. A course has all its dates at once.
    package static let horizon: Duration = .hours(366 * 24)

    /// As it must be saved. A date that was moved into a closure has its day excepted.
    package private(set) var series: Series
    package private(set) var created: [NewDate] = []
    package private(set) var updated: [EventEdit] = []
    package private(set) var unchanged: [Event] = []
    package private(set) var deleted: [Event] = []
    /// The first event with more bookings than the series has seats. It keeps its own capacity.
    package private(set) var overbooked: Event?
    /// When the next occurrence must be made, unless the rule has ended.
    package private(set) var extendsAt: Instant?

    /// The dates of a course that show who is enrolled: the coming ones, or else the last. The latest comes first.
    package private(set) var enrolledDateIDs: [ID] = []
    private let lateIDs: Set<ID>

    /// For a series that is being deleted.
    package init(deleting series: Series, _ dates: Dates) {
        self.series = series
        lateIDs = dates.lateIDs
        for event in dates.upcoming { drop(event, keeping: event.details) }
    }

    package init(for series: Series, in zone: Zone, _ dates: Dates, closures: [Closure], at now: Instant) {
        self.series = series
        lateIDs = dates.lateIDs
        let scheduling = Scheduling(
            series: series.details, zone: zone, closures: closures, pinnedBefore: dates.pinnedBefore,
            namedParts: dates.namedParts, now: now
        )
        let schedule =
            series.details.isCourse
            ? scheduling.course(dates, createdAt: series.metadata.createdAt) : scheduling.rolling(dates)
        extendsAt = schedule.extendsAt

        // One that is cancelled or over stays on record as it was, and keeps its day from being made again.
        for event in dates.upcoming.filter({ $0.cancellation != nil }) + dates.started {
            keep(event, as: event.details(hiddenWith: series.details), event.occurrence)
        }
        var lost = [dates.lost].compactMap(\.self).filter { $0.details.startDate > now }
        for event in dates.upcoming where event.cancellation == nil {
            var details = scheduling.details(of: event)
            guard schedule.keptIDs.contains(event.id) else {
                let closure = scheduling.closure(of: event)
                if closure != nil, let day = event.occurrence?.day, !scheduling.isClosed(day) {
                    self.series.details.exclude(day, at: now)
                }
                drop(
                    event, keeping: event.details(hiddenWith: series.details), reason: closure?.details.reason
                )
                lost.append(event)
                continue
            }
            if details.capacity < event.attendance.seatCount {
                overbooked = overbooked ?? event
                details.capacity = event.details.capacity
            }
            var occurrence = scheduling.occurrence(of: event)
            occurrence?.courseStart = schedule.courseStart
            keep(event, as: details, occurrence)
        }

        let isCourse = series.details.isCourse
        created = schedule.new.enumerated().map { index, date in
            NewDate(
                details: date.details,
                occurrence: Occurrence(seriesID: series.id, day: date.day, courseStart: schedule.courseStart),
                replacedID: isCourse ? lost.dropFirst(index).first?.id : nil)
        }
        if isCourse, created.count > lost.count {
            enrolledDateIDs = dates.showingEnrolments(at: now).map(\.id)
        }
    }

    /// In no zone can an earlier day have a time that is still to come.
    package static func firstOpenDay(at now: Instant) -> Day { Day(now).adding(days: -2) }

    package var isEmpty: Bool { created.isEmpty && updated.isEmpty && deleted.isEmpty }

    /// Nobody is stranded, and no late cancellation is forgotten: an event that has either is cancelled instead, and
    /// leaves the series.
    private mutating func drop(_ event: Event, keeping details: Event.Details, reason: String? = nil) {
        guard event.attendance.total > 0 || event.cancellation != nil || lateIDs.contains(event.id) else {
            return deleted.append(event)
        }
        var edit = EventEdit(event, to: details, occurrence: nil)
        if event.cancellation == nil { edit.cancellation = Event.Cancellation(reason: reason) }
        updated.append(edit)
    }

    private mutating func keep(_ event: Event, as details: Event.Details, _ occurrence: Occurrence?) {
        var occurrence = occurrence
        occurrence?.seriesID = series.id
        guard details != event.details || occurrence != event.occurrence else {
            return unchanged.append(event)
        }
        updated.append(EventEdit(event, to: details, occurrence: occurrence))
    }
}

extension Event {
    /// An occurrence that follows its series in nothing else still leaves the public's view with it.
    fileprivate func details(hiddenWith series: Series.Details) -> Details {
        var details = details
        if !series.template.isPublic, occurrence?.ownParts.contains("isPublic") != true {
            details.isPublic = false
        }
        return details
    }
}

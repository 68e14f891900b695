/// Days on which no series has a date, such as a holiday. Single events, and dates that have started, stay.
package struct Closure: Resource {
    package struct Details: Equatable, FieldTable {
        package static var blank: Details { Details() }

        package var reason: String = ""
        /// With one, only the dates that have it are closed.
        package var tag: String?
        /// Local days, in each series' own zone. They are not in the table, which has no type for a day.
        package var days: ClosedRange<Day> = Day(.earliest)...Day(.earliest)

        /// Guests see all of them.
        package mutating func visitFields(with table: inout some FieldVisitor & ~Copyable) {
            table.visit(&reason, Field("reason", .line(limit: 500)))
            table.visit(&tag, Field("tag", .line(limit: 50)))
        }

        /// Every start that falls on its days, in whichever zone.
        package var window: DateWindow {
            DateWindow(from: days.lowerBound.start - .hours(24), before: days.upperBound.start + .hours(48))
        }
    }

    package static let kind: ResourceKind = .closure
    /// Each plan of a series reads them all.
    package static let mostAtOnce: Int = 1000
    static let mostDays: Int = 366

    package var metadata: Metadata
    package var details: Details

    package init(metadata: Metadata, details: Details) {
        self.metadata = metadata
        self.details = details
    }
}

extension [Closure] {
    func covering(_ day: Day, tags: [String]) -> Closure? {
        first { $0.details.days.contains(day) && tags.covers($0.details.tag) }
    }

    /// It goes by where the date is, which need not be where its rule had put it.
    func covering(_ date: Event.Details, in zone: Zone) -> Closure? {
        isEmpty ? nil : covering(zone.localTime(at: date.startDate).day, tags: date.tags)
    }

    /// Refuses an edit that would put one of a series' dates inside a closure.
    package func requireOpen(for edit: EventEdit, in zone: Zone, at now: Instant) throws(Refusal) {
        guard edit.details.startDate > now, edit.event.cancellation == nil,
            let closure = covering(edit.details, in: zone)
        else { return }
        throw .invalid(
            edit.details.startDate == edit.event.details.startDate ? "tags" : "startDate", .invalid,
            "would put this date of a series inside a closure (\(closure.details.reason)). Make a single event instead.",
            .expected("openDay"))
    }
}

extension Series.Details {
    /// The end of a closure changes no course that has bookings, so such a one excepts the days that would open again.
    package mutating func keepClosed(
        by old: Closure, among closures: [Closure], for dates: SeriesPlan.Dates, in zone: Zone,
        at now: Instant
    ) {
        let held = (dates.started + dates.upcoming).filter { $0.cancellation == nil }
        guard isCourse, held.contains(where: { $0.attendance.total > 0 }),
            let lastDay = rule.count == nil
                ? old.details.days.upperBound : held.compactMap(\.occurrence?.day).max()
        else { return }
        let taken = Set((dates.started + dates.upcoming).compactMap(\.occurrence?.day))
        let closed = days(in: zone, notBefore: old.details.days.lowerBound).lazy.map(\.day)
            .prefix { $0 <= min(lastDay, old.details.days.upperBound) }
        for day in Array(closed) where !taken.contains(day) {
            let tags = template.tags
            if [old].covering(day, tags: tags) != nil, closures.covering(day, tags: tags) == nil {
                exclude(day, at: now)
            }
        }
    }
}

/// A closure's fields as a client sent them.
package struct ClosureInput: Sendable {
    package var fields: FieldPatch = [:]
    package var from: Patch<Day> = .absent
    package var through: Patch<Day> = .absent
    package var validation: Validation = Validation()

    package init() {}

    package func validated(patching old: Closure.Details? = nil) throws(Refusal) -> Closure.Details {
        var check = validation
        let first = check.require(from.applied(to: old?.days.lowerBound), "from")
        let last = check.require(through.applied(to: old?.days.upperBound), "through")
        var details = fields.applied(to: old, &check)
        _ = check.tags(details.tag.map { [$0] }, "tag")
        if let first, let last {
            if (0..<Closure.mostDays).contains(last.number - first.number) {
                details.days = first...last
            } else {
                check.reject(
                    "through", .outOfRange, "must be the first day, or up to a year after it.",
                    .expected("withinYear"))
            }
        }
        try check.requireValid()
        return details
    }
}

/// An event that repeats. Its occurrences are ordinary events.
package struct Series: Resource {
    /// The part that an organiser fills in.
    package struct Details: Equatable, Sendable {
        /// Deleting an occurrence is never refused: beyond this many days, those that are over make room.
        package static let exceptLimit: Int = 1000

        package static let mostDatesOfCourse: Int = 100

        /// What each occurrence is like, but for its times. It always names a zone.
        package var template: Event.Details
        /// The times that count. The template's follow from them, by the zone's rules when it was saved.
        package internal(set) var localStart: LocalTime
        package internal(set) var localEnd: LocalTime?
        package internal(set) var rule: RecurrenceRule
        /// In order. These days count towards the rule's `COUNT`, except in a course.
        package var except: [Day]
        /// Whether guests book it only as a whole.
        package var isCourse: Bool

        package init(
            template: Event.Details, localStart: LocalTime, localEnd: LocalTime?, rule: RecurrenceRule,
            except: [Day], isCourse: Bool = false
        ) {
            self.isCourse = isCourse
            self.template = template
            self.localStart = localStart
            self.localEnd = localEnd
            self.rule = rule
            self.except = except
        }
    }

    package static let kind: ResourceKind = .series

    package var metadata: Metadata
    package var details: Details

    package init(metadata: Metadata, details: Details) {
        self.metadata = metadata
        self.details = details
    }
}

extension Series.Details {
    /// The days that are not excepted, in order and as far as the calendar goes. A course's `COUNT` is not applied.
    func days(in zone: Zone, notBefore first: Day? = nil) -> some Sequence<(day: Day, details: Event.Details)>
    {
        let excepted = Set(except)
        return rule.occurrences(from: localStart, in: zone, notBefore: first, ignoringCount: isCourse).lazy
            .filter { !excepted.contains($0) }
            .map { (day: $0, details: event(on: $0, in: zone)) }
            .filter { $0.details.startDate < .latest }
    }

    /// The first dates that a new series would have, past ones too.
    package func dates(in zone: Zone, avoiding closures: [Closure], limit: Int) -> [Event.Details] {
        let open = days(in: zone).lazy.filter { closures.covering($0.day, tags: $0.details.tags) == nil }
        return open.prefix(min(limit, isCourse ? rule.count ?? .max : .max)).map(\.details)
    }

    /// Start and end keep their wall-clock times. If a clock change skips the start, both move on by the gap.
    package func event(on day: Day, in zone: Zone) -> Event.Details {
        let start = LocalTime(day: day, timeOfDay: localStart.timeOfDay)
        var details = template
        details.startDate = zone.instant(at: start)
        details.endDate = localEnd.flatMap { localEnd in
            let length = localEnd - localStart
            let end =
                zone.skips(start) ? details.startDate + length : zone.instant(at: start + length)
            return end.droppingFraction > details.startDate ? end.droppingFraction : nil
        }
        return details
    }

    /// Brings the template's instants up to date with the zone's rules.
    package mutating func retime(in zone: Zone) { template = event(on: localStart.day, in: zone) }

    /// A date that is deleted is not made again. Nor does a course make up for one that has taken place.
    package mutating func remove(_ event: Event, at now: Instant) {
        guard let day = event.occurrence?.day else { return }
        exclude(day, at: now)
        guard isCourse, event.cancellation == nil, event.details.startDate <= now, let count = rule.count
        else { return }
        rule =
            count > 1
            ? rule.counting(to: count - 1, from: localStart.day) : rule.ending(on: day, from: localStart.day)
    }

    mutating func exclude(_ day: Day, at now: Instant) {
        if except.count >= Self.exceptLimit { except.removeAll { $0 < Day(now).adding(days: -1) } }
        except = Set(except + [day]).sorted()
    }
}

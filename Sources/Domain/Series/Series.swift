/// An event that repeats. Its occurrences are ordinary events.
package struct Series: Resource {
    /// The part that an organiser fills in.
    package struct Details: Equatable, Sendable {
        /// Deleting an occurrence is never refused: beyond this many days, those that are over make room.
        package static let exceptLimit: Int = 1000

        /// What each occurrence is like, but for its times. It always names a zone.
        package var template: Event.Details
        /// The times that count. The template's follow from them, by the zone's rules when it was saved.
        package let localStart: LocalTime
        package let localEnd: LocalTime?
        package let rule: RecurrenceRule
        /// In order. These days count towards the rule's `COUNT`.
        package var except: [Day]

        package init(
            template: Event.Details, localStart: LocalTime, localEnd: LocalTime?, rule: RecurrenceRule,
            except: [Day]
        ) {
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
    /// The occurrences in order, as far as the calendar goes.
    package func occurrences(
        in zone: Zone, notBefore first: Day? = nil
    ) -> some Sequence<(day: Day, details: Event.Details)> {
        let excepted: Set<Day> = Set(except)
        return rule.occurrences(from: localStart, in: zone, notBefore: first).lazy
            .filter { !excepted.contains($0) }
            .map { (day: $0, details: event(on: $0, in: zone)) }
            .filter { $0.details.startDate < .latest }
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

    package mutating func exclude(_ day: Day, at now: Instant) {
        if except.count >= Self.exceptLimit { except.removeAll { $0 < Day(now).adding(days: -1) } }
        except = Set(except + [day]).sorted()
    }
}

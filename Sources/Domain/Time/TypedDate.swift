/// A date as someone wrote it. Which moment it means may depend on a time zone.
package enum TypedDate: Equatable, Sendable {
    case day(Day)
    case localTime(LocalTime)
    /// The offset that it was written with is east of UTC.
    case instant(Instant, offset: Duration = .zero)

    /// Today or tomorrow, which days those are depending on the zone.
    case relative(to: Instant, days: Int, timeOfDay: Duration?)

    /// Reads RFC 3339, and the other ways to write a date that have only one meaning.
    /// - Parameter now: Without it, `now`, `today` and `tomorrow` are not read.
    package init(parsing text: String, now: Instant? = nil) throws(DateFault) {
        if let now, text.utf8.count == 3, text.lowercased() == "now" {
            self = .instant(now)
        } else {
            var reader = DateReader(text, now: now)
            self = try reader.read()
        }
    }

    /// With the day that `today` or `tomorrow` is in `zone`, or else in UTC.
    package func resolved(in zone: Zone?) -> TypedDate {
        guard case .relative(let now, let days, let timeOfDay) = self else { return self }
        let day = (zone ?? .utc).localTime(at: now).day.adding(days: days)
        return timeOfDay.map { .localTime(LocalTime(day: day, timeOfDay: $0)) } ?? .day(day)
    }

    package var droppingFraction: TypedDate {
        switch self {
        case .day, .relative: self
        case .localTime(let time): .localTime(time.droppingFraction)
        case .instant(let instant, let offset): .instant(instant.droppingFraction, offset: offset)
        }
    }

    /// The day and the time as they were written.
    package var clock: LocalTime {
        switch self {
        case .relative: resolved(in: nil).clock
        case .day(let day): LocalTime(day: day, timeOfDay: .zero)
        case .localTime(let time): time
        case .instant(let instant, let offset): LocalTime(milliseconds: (instant + offset).milliseconds)
        }
    }

    /// A time with no offset is read in `zone`. Of one that happens twice, the first counts.
    package func instant(in zone: Zone?) throws(DateFault) -> Instant {
        switch self {
        case .relative: return try resolved(in: zone).instant(in: zone)
        case .day: throw .missingTime
        case .instant(let instant, _): return instant
        case .localTime(let time):
            guard let zone else { throw .missingOffset }
            guard !zone.skips(time) else { throw .skipped(zone: zone.name) }
            let instant = zone.instant(at: time)
            guard zone.localTime(at: instant) == time else { throw .outOfRange }
            return instant
        }
    }
}

/// Why a text is not a date.
package enum DateFault: Error, Equatable {
    case malformed, bareNumber, ambiguousOrder, noSuchDay, noSuchTime, span, missingDay, missingTime,
        missingOffset, outOfRange
    case skipped(zone: String)

    /// Continues a sentence that starts with the field's name.
    package var explanation: String {
        switch self {
        case .malformed: "is not a date. Write it like 2031-03-04T09:30:00Z."
        case .bareNumber: "is a bare number, whose unit is unknown. Write it like 2031-03-04T09:30:00Z."
        case .ambiguousOrder:
            "is ambiguous: day and month could be either way round. Put the year first, like 2031-03-04."
        case .noSuchDay: "names a day that does not exist in the calendar."
        case .noSuchTime: "names a time of day or an offset that does not exist."
        case .span:
            "looks like a span of time. Give the start and the end apart, or write an offset like 2031-03-04T09:30:00-10:00."
        case .missingDay: "needs a day as well, like 2031-03-04 09:30 or today 09:30."
        case .missingTime: "needs a time as well, like 2031-03-04T09:30:00Z."
        case .missingOffset:
            "has a time but no offset from UTC, and no time zone is known. Add Z, or an offset like +01:00."
        case .outOfRange: "must fall in the years 0001 to 9999, in UTC."
        case .skipped(let zone): "is a time that \(zone) skips when its clocks change."
        }
    }
}

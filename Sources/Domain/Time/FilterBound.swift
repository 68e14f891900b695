/// One end of a filter's span of time.
package struct FilterBound: Equatable, Sendable {
    package let instant: Instant
    /// The same moment in the bound's own offset or zone. A whole day starts at midnight on this clock.
    package let clock: LocalTime

    /// Reads a date, `now`, `today` or `tomorrow`. With no `zone`, days start in UTC.
    package init(parsing text: String, in zone: Zone?, at now: Instant) throws(DateFault) {
        var typed = try TypedDate(parsing: text, now: now).resolved(in: zone)
        // Nobody has written an offset for `now`, so its day is the zone's.
        if text.clipped.lowercased() == "now" {
            typed = .instant(now, offset: .seconds((zone ?? .utc).offset(at: now)))
        }
        clock = typed.droppingFraction.clock
        if case .day(let day) = typed {
            instant = (zone ?? .utc).start(of: day)
        } else {
            instant = try typed.droppingFraction.instant(in: zone)
        }
    }

    package init(_ instant: Instant) {
        self.instant = instant
        clock = LocalTime(milliseconds: instant.milliseconds)
    }

}

/// One end of a filter's span of time.
package struct FilterBound: Equatable, Sendable {
    package let instant: Instant
    /// The same moment in the bound's own offset or zone. A whole day starts at midnight on this clock.
    package let clock: LocalTime

    /// Reads a date, `now`, `today` or `tomorrow`. With no `zone`, days start in UTC.
    package init(parsing text: String, in zone: Zone?, at now: Instant) throws(DateFault) {
        let present: LocalTime = (zone ?? .utc).localTime(at: now)
        let typed: TypedDate =
            switch text.trimmed.clipped.lowercased() {
            case "now": .instant(now, offset: present - LocalTime(milliseconds: now.milliseconds))
            case "today": .day(present.day)
            case "tomorrow": .day(present.day.adding(days: 1))
            default: try TypedDate(parsing: text)
            }
        clock = typed.droppingFraction.clock
        if case .day(let day) = typed {
            instant = (zone ?? .utc).start(of: day)
        } else {
            instant = try typed.droppingFraction.instant(in: zone)
        }
    }

    package init(_ instant: Instant) {
        (self.instant, clock) = (instant, LocalTime(milliseconds: instant.milliseconds))
    }
}

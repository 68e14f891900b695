/// One end of a filter's span of time.
package struct FilterBound: Equatable, Sendable {
    package let instant: Instant
    /// The same moment in the bound's own offset or zone. A whole day starts at midnight on this clock.
    package let clock: LocalTime

    /// Reads a date, `now`, `today` or `tomorrow`. With no `zone`, days start in UTC.
    package init(parsing text: String, in zone: Zone?, at now: Instant) throws(DateFault) {
        let typed: TypedDate =
            if let named = Self.date(named: text.trimmed, in: zone ?? .utc, at: now) { named } else {
                try TypedDate(parsing: text)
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

    private static func date(named word: String, in zone: Zone, at now: Instant) -> TypedDate? {
        guard word.utf8.count <= "tomorrow".utf8.count else { return nil }
        return switch word.lowercased() {
        case "now": .instant(now, offset: .seconds(zone.offset(at: now)))
        case "today": .day(zone.localTime(at: now).day)
        case "tomorrow": .day(zone.localTime(at: now).day.adding(days: 1))
        default: nil
        }
    }
}

extension Event: Remindable {
    /// A reminder that is due at the very start would otherwise always be too late.
    static let graceForReminderAtStart: Duration = .seconds(60)

    package func reminders(after now: Instant, zones: Zones) -> [LeadTime] {
        details.reminders(after: now, zones: zones)
    }

    package func job(at now: Instant, zones: Zones) -> Job? {
        reminderCheckTime(at: now, zones: zones).map { Job(.eventReminder, for: id, at: $0, writtenAt: now) }
    }

    package func nextReminderTime(zones: Zones) -> Instant? {
        cancellation == nil ? pendingReminders.map { details.time(of: $0, zones: zones) }.min() : nil
    }

    /// Whether to send one reminder for all that are due, which are then no longer pending.
    package mutating func takeDueReminder(at now: Instant, zones: Zones) -> Bool {
        guard let time = nextReminderTime(zones: zones), time <= now else { return false }
        let isForStart = pendingReminders.contains {
            details.time(of: $0, zones: zones) == details.startDate
        }
        pendingReminders = details.reminders(after: now, zones: zones).filter(pendingReminders.contains)
        return now < details.startDate + (isForStart ? Self.graceForReminderAtStart : .zero)
    }
}

extension Event.Details {
    func reminders(after now: Instant, zones: Zones) -> [LeadTime] {
        remindBefore.filter { time(of: $0, zones: zones) > now }
    }

    fileprivate func time(of lead: LeadTime, zones: Zones) -> Instant {
        lead.before(startDate, in: zones[timeZone] ?? .utc)
    }
}

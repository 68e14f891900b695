/// Something that has reminders: a to-do or an event.
package protocol Remindable {
    /// Those that are neither sent nor skipped.
    var pendingReminders: [LeadTime] { get set }

    func nextReminderTime(zones: Zones) -> Instant?
    func reminders(after now: Instant, zones: Zones) -> [LeadTime]
}

extension Remindable {
    /// A time to look at the reminders that is early enough in any zone. So it stays right when the desk's zone
    /// or a zone's rules change, and an import can tell it with no zones at hand.
    package var earlyReminderTime: Instant? { nextReminderTime(zones: .onlyUTC).map { $0 - .hours(24) } }

    /// Makes all that lie ahead pending, and returns whether any was not.
    package mutating func restoreReminders(at now: Instant, zones: Zones) -> Bool {
        let lost = reminders(after: now, zones: zones).filter { !pendingReminders.contains($0) }
        pendingReminders += lost
        return !lost.isEmpty
    }

    /// When to look at the reminders next: at the early time, or at the exact one once that has passed.
    package func reminderCheckTime(at now: Instant, zones: Zones) -> Instant? {
        earlyReminderTime.flatMap { $0 > now ? $0 : nextReminderTime(zones: zones) }
    }
}

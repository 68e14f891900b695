/// Something that has reminders: a to-do or an event.
package protocol Remindable: Resource {
    /// The reminders that are neither sent nor skipped.
    var pendingReminders: [LeadTime] { get set }

    func nextReminderTime(zones: Zones) -> Instant?
    func reminders(after now: Instant, zones: Zones) -> [LeadTime]
}

extension Remindable {

    /// Makes all that lie ahead pending, and returns whether any was not.
    package mutating func restoreReminders(at now: Instant, zones: Zones) -> Bool {
        let lost = reminders(after: now, zones: zones).filter { !pendingReminders.contains($0) }
        pendingReminders += lost
        return !lost.isEmpty
    }

    /// When to look at the reminders next. At first that is a time which is early enough in any zone, so that it
    /// stays right when the desk's zone or a zone's rules change. Once that has passed, it is the exact time.
    func reminderCheckTime(at now: Instant, zones: Zones) -> Instant? {
        guard let early = nextReminderTime(zones: .onlyUTC).map({ $0 - .hours(24) }) else { return nil }
        return early > now ? early : nextReminderTime(zones: zones)
    }
}

extension ToDo: Remindable {
    package struct Reminders: Equatable, Sendable {
        package static let none: Reminders = Reminders(before: [], channel: Envelope.defaultChannel, to: nil)

        package var before: [LeadTime]
        package var channel: String
        package var to: String?

        package init(before: [LeadTime], channel: String, to: String?) {
            self.before = before
            self.channel = channel
            self.to = to
        }
    }

    package func reminders(after now: Instant, zones: Zones) -> [LeadTime] {
        details.reminders(after: now, zones: zones)
    }

    package func job(at now: Instant, zones: Zones) -> Job? {
        reminderCheckTime(at: now, zones: zones).map { Job(.reminder, for: id, at: $0, writtenAt: now) }
    }

    package func nextReminderTime(zones: Zones) -> Instant? {
        details.isCompleted ? nil : pendingReminders.compactMap { details.time(of: $0, zones: zones) }.min()
    }

    /// The one message for all the reminders that are due, which are then no longer pending.
    package mutating func takeDueReminder(at now: Instant, zones: Zones, in language: Language) -> (
        text: String, envelope: Envelope
    )? {
        guard let due = details.dueDate, let time = nextReminderTime(zones: zones), time <= now else {
            return nil
        }
        pendingReminders = details.reminders(after: now, zones: zones).filter(pendingReminders.contains)

        let zone: Zone = zones[details.timeZone] ?? .utc
        let when =
            due.isAllDay ? language.words(for: Day(due.instant)) : language.words(from: due.instant, in: zone)
        let title = language.text("reminder.title", ["title": details.title]).asOneLine(
            limit: Envelope.titleLimit)
        let lines: [String?] = [
            details.title, language.text("reminder.due", ["when": when]), details.locationName,
            details.address,
        ]
        return (
            lines.compactMap(\.self).joined(separator: "\n"),
            Envelope(
                channel: details.reminders.channel, to: details.reminders.to, title: title,
                priority: Envelope.defaultPriority, sendAt: nil)
        )
    }
}

extension ToDo.Details {
    /// A reminder sends the to-do's text, so whoever shapes one that has any is sending messages.
    package func changesWhatIsSent(from old: ToDo.Details?) -> Bool {
        var unchanged: ToDo.Details? = old
        unchanged?.isCompleted = isCompleted
        return (!reminders.before.isEmpty || old?.reminders.before.isEmpty == false) && self != unchanged
    }

    func reminders(after now: Instant, zones: Zones) -> [LeadTime] {
        reminders.before.filter { time(of: $0, zones: zones) ?? .earliest > now }
    }

    /// A whole day counts from 09:00.
    fileprivate func time(of lead: LeadTime, zones: Zones) -> Instant? {
        guard let dueDate else { return nil }
        let zone: Zone = zones[timeZone] ?? .utc
        let due =
            dueDate.isAllDay ? zone.instant(at: dueDate.localTime(in: zone) + .hours(9)) : dueDate.instant
        return lead.before(due, in: zone)
    }
}

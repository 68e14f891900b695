package struct ToDo: Resource {
    /// The part that a user fills in.
    package struct Details: Equatable, FieldTable {
        package static var blank: Details { Details() }

        package var title: String = ""
        package var description: String?
        /// `nil` for the desk's.
        package var timeZone: String?
        package var locationName: String?
        package var address: String?
        package var tags: [String] = []
        package var isCompleted: Bool = false
        package var reminders: Reminders = .none

        // These are not in the table, since a row holds each in another shape than JSON does.
        package var dueDate: DateOrTime?
        package var coordinate: Coordinate?
        package var order: Int?
        package var rule: RecurrenceRule?
        package var repeatFrom: RepeatFrom = .due

        package mutating func visitFields(with table: inout some FieldVisitor & ~Copyable) {
            table.visit(&title, Field("title", .line(limit: 500)))
            table.visit(&description, Field("description", .text(limit: 16_384)))
            table.visit(&timeZone, Field("timeZone", .own))
            table.visit(&locationName, Field("locationName", .line(limit: 254)))
            table.visit(&address, Field("address", .line(limit: 500)))
            table.visit(&tags, Field("tags"))
            table.visit(&isCompleted, Field("completed"))
            table.visit(&reminders.before, Field("remindBefore"))
            table.visit(&reminders.channel, Field("remindChannel", .own))
            table.visit(&reminders.to, Field("remindTo", .emailAddress))
        }
    }

    package static let kind: ResourceKind = .todo

    package var metadata: Metadata
    package private(set) var details: Details
    package var chain: Chain
    /// The reminders that are neither sent nor skipped.
    package var pendingReminders: [LeadTime]
    /// From the place that a list was asked to be near. It is not stored.
    package var distanceMeters: Double?

    package init(metadata: Metadata, details: Details, chain: Chain, pendingReminders: [LeadTime]) {
        self.metadata = metadata
        self.details = details
        self.chain = chain
        self.pendingReminders = pendingReminders
    }

    /// A new to-do. Reminders that are already past are skipped.
    package init(metadata: Metadata, details: Details, chain: Chain = Chain(), zones: Zones) {
        self.init(
            metadata: metadata, details: details, chain: chain,
            pendingReminders: details.reminders(after: metadata.createdAt, zones: zones))
    }

    package mutating func dropReminders() {
        details.reminders = .none
        pendingReminders = []
    }

    package mutating func readdressReminders(to address: String) { details.reminders.to = address }

    /// A new date starts the reminders again, and is where the rule goes on from.
    package mutating func edit(_ new: Details, zones: Zones, at now: Instant) {
        let old = exchange(&details, with: new)
        let isRezoned = old.timeZone != new.timeZone && new.dueDate?.isAllDay == false
        if isRezoned || (old.dueDate, old.rule) != (new.dueDate, new.rule) {
            chain.start = nil
        }
        let ahead = new.reminders(after: now, zones: zones)
        pendingReminders = new.reminders.before.filter { lead in
            guard old.dueDate == new.dueDate, old.reminders.before.contains(lead) else {
                return ahead.contains(lead)
            }
            return pendingReminders.contains(lead) && (!old.isCompleted || ahead.contains(lead))
        }
    }
}

extension ToDo {
    package enum RepeatFrom: String, CaseIterable, Sendable { case due, completion }

    /// A to-do's place among those that repeating has made of one another.
    package struct Chain: Equatable, Sendable {
        /// Counts from 1.
        package let position: Int
        /// Where the rule starts, if not at this one's due date. So the 31st and 02:30 come back after a short
        /// month or a clock change has moved them.
        package var start: LocalTime?
        package var nextID: ID?

        package init(position: Int = 1, start: LocalTime? = nil, nextID: ID? = nil) {
            self.position = position
            self.start = start
            self.nextID = nextID
        }
    }

    /// Whether `next`, which completing this one has made, is still as it was made.
    package func hasUntouched(next: ToDo) -> Bool {
        var asMade = details
        asMade.dueDate = next.details.dueDate
        asMade.isCompleted = false
        // Ticking and unticking it changes nothing but its version, and a new date takes away the chain's start.
        return next.metadata.version == 1
            || (next.details == asMade && next.chain.start != nil && next.chain.nextID == nil)
    }

    /// What completing this one at `now` makes, unless it has made one before or its rule has ended.
    package func next(at now: Instant, zones: Zones) throws(Refusal) -> (details: Details, chain: Chain)? {
        guard let rule = details.rule, let due = details.dueDate, chain.nextID == nil,
            chain.position < rule.count ?? .max
        else { return nil }
        var check = Validation()
        let zone = details.repeatZone(among: zones, &check)
        try check.requireValid()

        let today = zone.localTime(at: now).day
        let local = due.localTime(in: zone)
        var start = chain.start ?? local
        if details.repeatFrom == .completion { start = LocalTime(day: today, timeOfDay: start.timeOfDay) }
        func time(on day: Day) -> Instant {
            zone.instant(at: LocalTime(day: day, timeOfDay: start.timeOfDay))
        }
        let first = details.repeatFrom == .due ? max(today, local.day) : today
        let days =
            details.repeatFrom == .due
            ? rule.occurrences(from: start, in: zone, notBefore: first, ignoringCount: true)
            : rule.occurrences(afterCompletionAt: start, in: zone)
        let day = days.first {
            day in
            details.repeatFrom == .due && !due.isAllDay ? time(on: day) > max(due.instant, now) : day > first
        }
        guard let day, time(on: day) < .latest else { return nil }

        var next = details
        next.dueDate = due.isAllDay ? DateOrTime(day) : DateOrTime(instant: time(on: day), isAllDay: false)
        next.isCompleted = false
        return (next, Chain(position: chain.position + 1, start: start))
    }
}

extension ToDo.Details {
    /// The zone that its rule counts in. Only a whole day can do without one.
    func repeatZone(among zones: Zones, _ check: inout Validation) -> Zone {
        (dueDate?.isAllDay == true ? zones[timeZone] : check.requiredZone(named: timeZone, among: zones))
            ?? .utc
    }
}

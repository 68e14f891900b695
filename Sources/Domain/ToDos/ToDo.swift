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
    /// Those of its reminders that are neither sent nor skipped.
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

    /// A new date starts the reminders again, and is where the rule goes on from.
    package mutating func edit(_ new: Details, zones: Zones, at now: Instant) {
        let old: Details = exchange(&details, with: new)
        let isRezoned: Bool = old.timeZone != new.timeZone && new.dueDate?.isAllDay == false
        if isRezoned || (old.dueDate, old.rule) != (new.dueDate, new.rule) {
            chain.start = nil
        }
        let ahead: [LeadTime] = new.reminders(after: now, zones: zones)
        pendingReminders = new.reminders.before.filter { lead in
            guard old.dueDate == new.dueDate, old.reminders.before.contains(lead) else {
                return ahead.contains(lead)
            }
            return pendingReminders.contains(lead) && (!old.isCompleted || ahead.contains(lead))
        }
    }
}

package struct Event: Resource {
    /// The part that an organiser fills in.
    package struct Details: Equatable, FieldTable {
package static var blank: Details { Details() }

package var title: String?
package var description: String?
package var startDate: Instant = .earliest
package var endDate: Instant?
/// `nil` for the desk's.
package var timeZone: String?
package var locationName: String?
package var address: String?
package var tags: [String] = []
package var capacity: Int = 0
package var isBookable: Bool = true
package var isPublic: Bool = false
/// It binds guests, and not staff.
package var maxPartySize: Int = 1
package var hasWaitlist: Bool = false
package var remindBefore: [LeadTime] = []

package mutating func visitFields(with table: inout some FieldVisitor & ~Copyable) {
table.visit(&title, Field("title", .line(limit: 500), for: .guests))
table.visit(&description, Field("description", .text(limit: 16_384), for: .guests))
table.visit(&startDate, Field("startDate", .own, for: .guests))
table.visit(&endDate, Field("endDate", .own, for: .guests))
table.visit(&timeZone, Field("timeZone", .own))
table.visit(&locationName, Field("locationName", .line(limit: 254), for: .guests))
table.visit(&address, Field("address", .line(limit: 500), for: .guests))
table.visit(&tags, Field("tags", for: .guests))
table.visit(&capacity, Field("capacity", .number(Event.capacities), isRequired: true))
table.visit(&isBookable, Field("isBookable"))
table.visit(&isPublic, Field("isPublic"))
table.visit(&maxPartySize, Field("maxPartySize", .number(Participant.partySizes), for: .guests))
table.visit(&hasWaitlist, Field("hasWaitlist", for: .guests))
table.visit(&remindBefore, Field("remindBefore"))
}

/// The place's name and address on one line.
        package var place: String? {
            let parts: [String] = [locationName, address].compactMap(\.self)
            return parts.isEmpty ? nil : parts.joined(separator: ", ")
        }
    }

    package struct Cancellation: Equatable, Sendable {
        package let reason: String?

        package init(reason: String?) { self.reason = reason }
    }

    package static let kind: ResourceKind = .event
    package static let capacities: ClosedRange<Int> = 0...1_000_000

    package var metadata: Metadata
    package private(set) var details: Details
    package var attendance: Attendance
    package var occurrence: Occurrence?
    package private(set) var cancellation: Cancellation?
    /// Those of its reminders that are neither sent nor skipped.
    package var pendingReminders: [LeadTime]

    package init(
        metadata: Metadata, details: Details, attendance: Attendance, occurrence: Occurrence?,
        cancellation: Cancellation?, pendingReminders: [LeadTime]
    ) {
        self.metadata = metadata
        self.details = details
        self.attendance = attendance
        self.occurrence = occurrence
        self.cancellation = cancellation
        self.pendingReminders = pendingReminders
    }

    /// A new event. Reminders that are already past are skipped.
    package init(
        metadata: Metadata, details: Details, seatCount: Int = 0, occurrence: Occurrence? = nil, zones: Zones
    ) {
        self.init(
            metadata: metadata, details: details, attendance: Attendance(seatCount: seatCount),
            occurrence: occurrence,
            cancellation: nil, pendingReminders: details.reminders(after: metadata.createdAt, zones: zones))
    }

    package var seatsLeft: Int { details.capacity - attendance.seatCount }

    package func revision(at now: Instant) -> String {
        unavailableReason(at: now) == .started ? metadata.revision + "-s" : metadata.revision
    }

    /// A new start starts the reminders again. Nothing reopens an event that is cancelled.
    package mutating func edit(_ new: Details, zones: Zones, at now: Instant) {
        let old: Details = exchange(&details, with: new)
        if cancellation != nil { details.isBookable = false }
        let ahead: [LeadTime] = new.reminders(after: now, zones: zones)
        pendingReminders = new.remindBefore.filter { lead in
            (old.startDate == new.startDate && old.remindBefore.contains(lead) ? pendingReminders : ahead)
                .contains(lead)
        }
    }

    package mutating func cancel(reason: String?) {
        cancellation = Cancellation(reason: reason)
        details.isBookable = false
    }
}

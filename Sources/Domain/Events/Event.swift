package struct Event: Resource {
    /// The part that an organiser fills in.
    package struct Details: Equatable, Sendable {
        package var title: String?
        package var description: String?
        package var startDate: Instant
        package var endDate: Instant?
        /// `nil` for the desk's.
        package var timeZone: String?
        package var locationName: String?
        package var address: String?
        package var tags: [String]
        package var capacity: Int
        package var isBookable: Bool
        package var isPublic: Bool
        /// Binds guests, and not staff.
        package var maxPartySize: Int
        package var hasWaitlist: Bool
        package var remindBefore: [LeadTime]

        package init(
            title: String?, description: String?, startDate: Instant, endDate: Instant?, timeZone: String?,
            locationName: String?, address: String?, tags: [String], capacity: Int, isBookable: Bool,
            isPublic: Bool,
            maxPartySize: Int, hasWaitlist: Bool, remindBefore: [LeadTime]
        ) {
            self.title = title
            self.description = description
            self.tags = tags
            self.startDate = startDate
            self.endDate = endDate
            self.timeZone = timeZone
            self.locationName = locationName
            self.address = address
            self.capacity = capacity
            self.isBookable = isBookable
            self.isPublic = isPublic
            self.maxPartySize = maxPartySize
            self.hasWaitlist = hasWaitlist
            self.remindBefore = remindBefore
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

/// A notice that all of an event's participants are owed, and how far telling them has got.
package struct Broadcast: Equatable, Sendable {
    /// Ids rise, so those who were on the event at the time are those with a lower one.
    package let id: ID
    package let kind: Cause.Kind
    package let createdAt: Instant
    package let eventID: ID
    // The event as it was then, in case it is deleted.
    package let eventVersion: Int
    package let details: Event.Details
    package let cancelReason: String?
    /// The last participant that has been notified.
    package var notifiedThrough: ID?

    package init(
        id: ID, kind: Cause.Kind, createdAt: Instant, eventID: ID, eventVersion: Int, details: Event.Details,
        cancelReason: String?, notifiedThrough: ID?
    ) {
        self.id = id
        self.kind = kind
        self.createdAt = createdAt
        self.notifiedThrough = notifiedThrough
        self.eventID = eventID
        self.eventVersion = eventVersion
        self.details = details
        self.cancelReason = cancelReason
    }

    package init(id: ID, _ kind: Cause.Kind, about event: Event, at now: Instant) {
        self.init(
            id: id, kind: kind, createdAt: now, eventID: event.id, eventVersion: event.metadata.version,
            details: event.details, cancelReason: event.cancellation?.reason, notifiedThrough: nil)
    }

    package func reaches(_ party: Participant) -> Bool {
        party.id < id && (party.status == .booked || kind.reachesWaitlist)
    }

    /// The event that its next notices show, or `nil` if nothing true is left to say. They show it as it is now,
    /// so a notice is never behind an earlier one.
    /// - Parameter present: `nil` if the event has been deleted.
    package func subject(given present: Event?) -> Event? {
        guard kind == .eventCancelled else { return present?.cancellation == nil ? present : nil }
        return present
            ?? Event(
                metadata: Metadata(
                    id: eventID, createdAt: createdAt, updatedAt: createdAt, version: eventVersion),
                details: details, attendance: Attendance(), occurrence: nil,
                cancellation: Event.Cancellation(reason: cancelReason), pendingReminders: [])
    }
}

/// A change to an event that has yet to be made.
package struct EventEdit: Sendable {
    package let event: Event
    package let details: Event.Details
    package let occurrence: Occurrence?
    /// Whether the event is cancelled too, as when its series no longer has its date.
    package var cancels: Bool = false

    package init(_ event: Event, to details: Event.Details, occurrence: Occurrence?) {
        self.event = event
        self.details = details
        self.occurrence = occurrence
    }

    /// Whether those who are coming must be notified.
    package var movesEvent: Bool {
        let old = event.details
        let new = details
        return event.cancellation == nil && !cancels
            && (new.startDate, new.endDate, new.locationName, new.address) != (
                old.startDate, old.endDate, old.locationName, old.address
            )
    }
}

extension Event {
    package func details(after patch: EventInput, zones: Zones) throws(Refusal) -> Details {
        let new = try patch.validated(patching: details, zones: zones).details
        guard new.capacity >= attendance.seatCount else {
            throw .capacityBelowBookings(participantCount: attendance.seatCount, eventID: id)
        }
        return new
    }
}

/// A change to an event that has yet to be made.
package struct EventEdit: Sendable {
    package let event: Event
    package let details: Event.Details
    package let occurrence: Occurrence?
    /// Set if the event is cancelled too, as when its series no longer has its date.
    package var cancellation: Event.Cancellation?

    package init(_ event: Event, to details: Event.Details, occurrence: Occurrence?) {
        self.event = event
        self.details = details
        self.occurrence = occurrence
    }

    /// What those who are coming must be told, if anything.
    package var notice: Cause.Kind? {
        let old = event.details
        guard event.cancellation == nil else { return nil }
        guard cancellation == nil else { return .eventCancelled }
        let isMoved =
            details.startDate != old.startDate || details.endDate != old.endDate
            || details.locationName != old.locationName || details.address != old.address
        let hasNewTerms = details.host != old.host || details.cancelBefore != old.cancelBefore
        return isMoved ? .eventMoved : hasNewTerms ? .eventChanged : nil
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

extension Event.Details {
    /// Whether the two overlap, and need the same host or the same place. Ends that only touch do not overlap.
    package func clashes(with other: Event.Details) -> Bool {
        func isShared(_ name: String?, _ otherName: String?) -> Bool {
            name != nil && name?.tagKey == otherName?.tagKey
        }
        return startDate < other.end && other.startDate < end
            && (isShared(host, other.host) || isShared(locationName, other.locationName))
    }
}

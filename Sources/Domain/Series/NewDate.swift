/// An occurrence that has yet to be made.
package struct NewDate: Sendable {
    package let details: Event.Details
    package let occurrence: Occurrence
    /// The coming date of a course that it replaces. With none, a course's new date is for all who are enrolled.
    package let replacedID: ID?

    /// The event, with a new party for each of the `earlier` ones. It gets more seats if they need them.
    package func made(for earlier: [Participant], zones: Zones, newMetadata: () -> Metadata)
        -> (event: Event, parties: [Participant])
    {
        var event = Event(metadata: newMetadata(), details: details, occurrence: occurrence, zones: zones)
        var parties: [Participant] = []
        for old in earlier {
            var party = Participant(
                metadata: newMetadata(), eventID: event.id, details: old.details, status: old.status)
            party.details.isCheckedIn = false
            party.guestID = old.guestID
            party.enrolment = old.enrolment
            party.isNeverLate = true
            event.attendance.add(party)
            parties.append(party)
        }
        if event.seatsLeft < 0 { event.addSeats(toFit: 0) }
        return (event, parties)
    }
}

extension [[Participant]] {
    /// One party for each enrolment among the parties of a course's dates, of which the latest comes first. One that has
    /// given up the latest date waits, unless it still fits.
    package func enrolled(forSeats capacity: Int) -> [Participant] {
        var seen: Set<ID> = []
        var enrolled: [Participant] = []
        var seatCount = 0
        for (index, parties) in enumerated() {
            for var party in parties {
                guard let id = party.enrolment?.id, seen.insert(id).inserted else { continue }
                if index > 0, seatCount + party.details.seats > capacity { party.status = .waiting }
                if party.status == .booked { seatCount += party.details.seats }
                enrolled.append(party)
            }
        }
        return enrolled
    }
}

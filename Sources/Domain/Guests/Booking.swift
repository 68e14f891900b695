/// A party with its event: all that a guest's link opens.
package struct Booking: Resource {
    package static let kind: ResourceKind = .participant

    package var party: Participant
    package var event: Event

    package init(party: Participant, event: Event) {
        self.party = party
        self.event = event
    }

    package var metadata: Metadata {
        get { party.metadata }
        set { party.metadata = newValue }
    }

    package func revision(at now: Instant) -> String {
        party.revision(at: now) + "-" + event.revision(at: now)
    }

    /// A guest's changes end at the start.
    package func requireChangeable(at now: Instant) throws(Refusal) {
        guard event.details.startDate > now else { throw .eventNotSelectable(.started) }
    }

    /// The seats that a guest's patch asks for. A party may always shrink, even one that staff made too large.
    package func seats(after input: ParticipantInput, at now: Instant) throws(Refusal) -> Int {
        let old = party.details
        let new = try input.validated(patching: party.details)
        var check = Validation()
        for (field, isChanged) in [("name", new.name != old.name), ("email", new.email != old.email)]
        where isChanged {
            check.reject(field, .invalid, "cannot be changed. Cancel, and book again.")
        }
        try check.requireValid()
        try requireChangeable(at: now)
        guard new.seats > old.seats else { return new.seats }
        try event.requireAllowed(partySize: new.seats)
        guard event.details.isBookable else { throw .eventNotSelectable(.notBookable) }
        return new.seats
    }
}

extension Event {
    package func requireAllowed(partySize: Int) throws(Refusal) {
        var check = Validation()
        _ = check.number(partySize, "seats", in: 1...details.maxPartySize)
        try check.requireValid()
    }
}

import Domain

extension ReadTransaction {
    /// Gives the event's free seats to those who wait, and returns them. It is for the caller to save them all.
    func promotions(in event: inout Event, at now: Instant) throws -> [Participant] {
        var promoted: [Participant] = []
        var request = PageRequest(limit: 16)
        while event.couldPromote(at: now) {
            let page = try participants.list(ParticipantFilter(eventID: event.id, status: .waiting), request)
            promoted += event.promote(page.items, at: now)
            guard let next = page.next else { break }
            request = PageRequest(limit: 4 * request.limit, after: next)
        }
        return promoted
    }

    func booking(_ id: ID) throws -> Booking? { try participants.find(id).flatMap(booking) }

    /// A participant whose event has gone, or has yet to appear, does not exist.
    func booking(of party: Participant) throws -> Booking? {
        try events.find(party.eventID).map { Booking(party: try placed(party), event: $0) }
    }

    /// With its `waitlistPosition`.
    func placed(_ party: Participant) throws -> Participant {
        var party: Participant = party
        if party.status == .waiting { party.waitlistPosition = try participants.waitlistPosition(of: party) }
        return party
    }
}

// The waitlist rule: while an event is bookable and has not started, no waiting party fits into its free seats.
extension Event {
    /// In parties.
    package static let waitlistLimit: Int = 1000

    /// Where a new party goes. One that fits does not wait behind larger ones, and one that never could does not wait.
    package func admission(of request: BookingRequest, at now: Instant) throws(Refusal) -> Participant.Status
    {
        let isOpenToIt: Bool = takesBookings(at: now) || (request.isWalkIn && cancellation == nil)
        if isOpenToIt, request.details.seats <= seatsLeft { return .booked }
        if takesBookings(at: now), request.joinsWaitlist, details.hasWaitlist {
            guard request.details.seats <= largestWaitingParty else {
                throw .notEnoughSeats(seatsLeft: seatsLeft)
            }
            guard attendance.waitingCount < Self.waitlistLimit else { throw .waitlistFull }
            return .waiting
        }
        throw isOpenToIt ? lackOfSeats : .eventNotSelectable(unavailableReason(at: now) ?? .notBookable)
    }

    /// Changes the seats of a party, which keeps its place if it is waiting.
    package mutating func resize(_ party: inout Participant, to seats: Int) throws(Refusal) {
        let most =
            party.status == .waiting
            ? max(largestWaitingParty, party.details.seats) : party.details.seats + seatsLeft
        guard seats <= most else {
            throw .notEnoughSeats(seatsLeft: seatsLeft)
        }
        attendance.remove(party)
        party.details.seats = seats
        attendance.add(party)
    }

    /// Books a waiting party if it fits. One that does not fit keeps its place, and lets smaller ones by.
    mutating func promote(_ party: Participant, at now: Instant) -> Participant? {
        guard isSelectable(at: now), party.details.seats <= seatsLeft else { return nil }
        var promoted = party
        promoted.status = .booked
        promoted.waitlistPosition = nil
        attendance.remove(party)
        attendance.add(promoted)
        return promoted
    }

    /// An event that has no seats yet is gathering interest, so nothing is known of the size that will fit.
    private var largestWaitingParty: Int { details.capacity == 0 ? .max : details.capacity }

    private func takesBookings(at now: Instant) -> Bool { details.isBookable && details.startDate > now }

    private var lackOfSeats: Refusal {
        seatsLeft == 0 ? .eventNotSelectable(.full) : .notEnoughSeats(seatsLeft: seatsLeft)
    }
}

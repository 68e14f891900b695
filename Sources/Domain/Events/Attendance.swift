/// How many are on an event.
package struct Attendance: Equatable, Sendable {
    /// The seats that the booked parties hold.
    package var seatCount: Int
    /// The number of parties that wait.
    package var waitingCount: Int
    /// The part of those two counts whose participants have been deleted for their age.
    package var forgottenCount: Int

    package init(seatCount: Int = 0, waitingCount: Int = 0, forgottenCount: Int = 0) {
        self.seatCount = seatCount
        self.waitingCount = waitingCount
        self.forgottenCount = forgottenCount
    }

    package var total: Int { seatCount + waitingCount }

    /// The sum of the `share`s of the participants that are stored.
    package var onRecord: Int { total - forgottenCount }

    package mutating func add(_ party: Participant) {
        if party.status == .booked { seatCount += party.share } else { waitingCount += party.share }
    }

    package mutating func remove(_ party: Participant) {
        if party.status == .booked { seatCount -= party.share } else { waitingCount -= party.share }
    }
}

extension Participant {
    /// What it counts for in an `Attendance`.
    package var share: Int { status == .booked ? details.seats : 1 }
}

extension [Participant.Details] {
    package var seatCount: Int { reduce(0) { $0 + $1.seats } }
}

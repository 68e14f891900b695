/// The trace that a booking leaves when its party gives up seats, or does not come.
package struct BookingCancellation: Resource {
    package enum Kind: String, CaseIterable, Sendable {
        case early, late
        case noShow = "no_show"
    }

    package struct Details: Equatable, Sendable {
        package let eventID: ID
        package let participantID: ID
        package let guestID: ID?
        package let name: String
        package let seats: Int
        package let kind: Kind

        package init(eventID: ID, participantID: ID, guestID: ID?, name: String, seats: Int, kind: Kind) {
            self.eventID = eventID
            self.participantID = participantID
            self.guestID = guestID
            self.name = name
            self.seats = seats
            self.kind = kind
        }

        init(of party: Participant, seats: Int, _ kind: Kind) {
            self.init(
                eventID: party.eventID, participantID: party.id, guestID: party.guestID,
                name: party.details.name, seats: seats, kind: kind)
        }
    }

    package static let kind: ResourceKind = .cancellation

    package var metadata: Metadata
    package let details: Details

    package init(metadata: Metadata, details: Details) {
        self.metadata = metadata
        self.details = details
    }
}

package struct CancellationFilter: Sendable {
    package var eventID: ID?
    package var guestID: ID?
    package var kind: BookingCancellation.Kind?

    package init(eventID: ID? = nil, guestID: ID? = nil, kind: BookingCancellation.Kind? = nil) {
        self.eventID = eventID
        self.guestID = guestID
        self.kind = kind
    }
}

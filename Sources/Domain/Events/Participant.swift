/// A party that has seats at an event, or waits for them.
package struct Participant: Resource {
    package struct Details: Equatable, Sendable {
        package var name: String
        package var email: String?
        package var seats: Int
        package var note: String?
        package var isCheckedIn: Bool

        package init(name: String, email: String?, seats: Int, note: String?, isCheckedIn: Bool) {
            self.name = name
            self.email = email
            self.seats = seats
            self.note = note
            self.isCheckedIn = isCheckedIn
        }

        package var emailKey: String? { email?.emailKey }
    }

    package enum Status: String, CaseIterable, Sendable { case booked, waiting }

    package static let kind: ResourceKind = .participant
    package static let partySizes: ClosedRange<Int> = 1...Event.capacities.upperBound

    package var metadata: Metadata
    package let eventID: ID
    package var details: Details
    package var status: Status
    package var secret: BookingSecret
    /// Counts from 1. It is not stored, since it changes whenever a party ahead leaves.
    package var waitlistPosition: Int?

    /// - Parameter secret: By default a new one.
    package init(
        metadata: Metadata, eventID: ID, details: Details, status: Status, secret: BookingSecret? = nil
    ) {
        self.secret = secret ?? BookingSecret(for: metadata.id)
        self.metadata = metadata
        self.eventID = eventID
        self.details = details
        self.status = status
    }

    package func revision(at now: Instant) -> String {
        waitlistPosition.map { "\(metadata.revision)-\($0)" } ?? metadata.revision
    }
}

package struct ParticipantFilter: Sendable {
    package var eventID: ID?
    /// Matched by its `emailKey`.
    package var email: String?
    package var status: Participant.Status?
    package var search: Search = Search()

    package init(eventID: ID? = nil, email: String? = nil, status: Participant.Status? = nil) {
        self.eventID = eventID
        self.email = email
        self.status = status
    }
}

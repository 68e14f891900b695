/// A party that has seats at an event, or waits for them.
package struct Participant: Resource {
    package struct Details: Equatable, FieldTable {
        package static var blank: Details { Details() }

        package var name: String = ""
        package var email: String?
        package var seats: Int = 1
        package var note: String?
        package var isCheckedIn: Bool = false

        package mutating func visitFields(with table: inout some FieldVisitor & ~Copyable) {
            table.visit(&name, Field("name", .line(limit: 254), for: .guests))
            table.visit(&email, Field("email", .emailAddress, for: .guests))
            table.visit(&seats, Field("seats", .number(Participant.partySizes), for: .guests))
            table.visit(&note, Field("note", .text(limit: 2000), for: .fromGuests))
            table.visit(&isCheckedIn, Field("isCheckedIn"))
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
    /// Whether the search may look at addresses.
    package var searchesAddresses: Bool = true
    /// Whether to include those whose event has been deleted, and who have yet to be told so.
    package var includesUntold: Bool = false

    package init(eventID: ID? = nil, email: String? = nil, status: Participant.Status? = nil) {
        self.eventID = eventID
        self.email = email
        self.status = status
    }
}

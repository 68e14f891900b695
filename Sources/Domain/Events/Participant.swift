/// A party that has seats at an event, or waits for them.
package struct Participant: Resource {
    package struct Details: Equatable, FieldTable {
        package static var blank: Details { Details() }

        package var name: String = ""
        package var email: String?
        package var seats: Int = 1
        package var note: String?
        package var isCheckedIn: Bool = false
        /// Of its notices and its page. One from before there were languages has the desk's.
        package var language: String?
        /// They are not in the table, since the desk's questions are their rule.
        package var answers: [Answer] = []

        package mutating func visitFields(with table: inout some FieldVisitor & ~Copyable) {
            table.visit(&name, Field("name", .line(limit: 254), for: .guests))
            table.visit(&email, Field("email", .emailAddress, for: .guests))
            table.visit(&seats, Field("seats", .number(Participant.partySizes), for: .guests))
            table.visit(&note, Field("note", .text(limit: 2000), for: .fromGuests))
            table.visit(&isCheckedIn, Field("isCheckedIn"))
            table.visit(&language, Field("language", .language, for: .guests))
        }

        package var emailKey: String? { email?.emailKey }

        /// What a caller at the door may see.
        package var atTheDoor: Details {
            var shown = self
            shown.email = nil
            shown.answers = []
            return shown
        }
    }

    package enum Status: String, CaseIterable, Sendable { case booked, waiting }

    package static let kind: ResourceKind = .participant
    package static let partySizes: ClosedRange<Int> = 1...Event.capacities.upperBound

    package var metadata: Metadata
    package private(set) var eventID: ID
    /// The guest who has its address.
    package var guestID: ID?
    package var details: Details
    package var status: Status
    package var secret: BookingSecret
    /// Counts from 1. It is not stored, since it changes whenever a party ahead leaves.
    package var waitlistPosition: Int?
    /// Its event's `rescheduleCount` when it joined.
    package var knownRescheduleCount: Int = 0
    /// Set if it is one of several dates that were booked together.
    package var enrolment: Enrolment.Key?
    /// Whether it left the waitlist after the time for cancelling, or was given this date in place of another.
    package var isNeverLate: Bool = false
    /// The versions of the events that it has been moved from. With them, its calendar entry's sequence keeps rising.
    package var earlierEventVersions: Int = 0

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

    /// Takes a seat at another event, on that one's terms.
    mutating func move(from old: Event, to new: Event) {
        eventID = new.id
        status = .booked
        waitlistPosition = nil
        details.isCheckedIn = false
        knownRescheduleCount = new.rescheduleCount
        isNeverLate = false
        earlierEventVersions += old.metadata.version
    }

    package func revision(at now: Instant) -> String {
        waitlistPosition.map { "\(metadata.revision)-\($0)" } ?? metadata.revision
    }
}

package struct ParticipantFilter: Sendable {
    package var eventID: ID?
    /// Matched by its `emailKey`.
    package var email: String?
    package var guestID: ID?
    package var seriesID: ID?
    package var status: Participant.Status?
    /// Keeps to the guests who have had a seat at no earlier event, or to all others.
    package var isFirstVisit: Bool?
    package var search: Search = Search()
    /// Whether the search may look only at what the door sees.
    package var isForTheDoor: Bool = false
    /// Whether to include those whose event has been deleted, and who have yet to be told so.
    package var includesUntold: Bool = false

    package init(eventID: ID? = nil, email: String? = nil, status: Participant.Status? = nil) {
        self.eventID = eventID
        self.email = email
        self.status = status
    }
}

import Foundation
import FrontdeskJSON
import FrontdeskWire

extension Frontdesk {
    /// A party that has seats at an event, or waits for them.
    @dynamicMemberLookup
    public struct Participant: Identifiable, Hashable, Codable, Sendable {
        /// The part that staff fill in.
        public struct Details: Hashable, Codable, Sendable {
            /// Who the party is.
            public var name: String
            /// Where its notices go. Staff cannot add an address to an event twice.
            public var email: String?
            /// How many it is.
            public var seats: Int
            /// Up to 2,000 characters.
            public var note: String?
            /// Of its notices and its page, like `de`. By default it is the guest's, or else the desk's.
            public var language: String?
            /// Whether it has arrived.
            public var isCheckedIn: Bool = false
            /// By the names of the desk's questions.
            public var answers: [String: Answer] = [:]

            /// A party of this name, with whatever else `configure` sets.
            public init(
                name: String, email: String? = nil, seats: Int = 1,
                configure: (inout Details) -> Void = { _ in }
            ) {
                self.name = name
                self.email = email
                self.seats = seats
                configure(&self)
            }
        }

        /// Whether a party has its seats.
        public struct Status: RawRepresentable, Hashable, Codable, Sendable {
            /// It has them.
            public static let booked: Self = Self(rawValue: "booked")
            /// It is on the waitlist.
            public static let waiting: Self = Self(rawValue: "waiting")

            /// Its name in the API. A newer server may send one that has no constant here.
            public let rawValue: String

            /// The value that the API calls by this name.
            public init(rawValue: String) { self.rawValue = rawValue }
        }

        /// Its id.
        public let id: UUID
        /// The event that it is on.
        public var eventID: UUID
        /// The guest who has its address.
        public var guestID: UUID?
        /// What it shares with the other dates that were booked with it.
        public var enrolmentID: UUID?
        /// The part that staff fill in.
        public let details: Details
        /// Whether it has its seats.
        public var status: Status = .booked
        /// Counts from 1, while it is waiting.
        public var waitlistPosition: Int?
        /// The guest's own page, if there is one and the token may change participants.
        @Redacted public var manageURL: URL?
        /// When it was created.
        public var createdAt: Date = Date()
        /// When it was last written.
        public var updatedAt: Date = Date()

        /// Makes one for a preview or a test, with whatever else `configure` sets.
        public init(
            id: UUID = UUID(), eventID: UUID, details: Details, configure: (inout Self) -> Void = { _ in }
        ) {
            self.id = id
            self.eventID = eventID
            self.details = details
            configure(&self)
        }

        /// Reads a field of ``details``.
        public subscript<Value>(dynamicMember field: KeyPath<Details, Value>) -> Value {
            details[keyPath: field]
        }
    }
}

extension Frontdesk.Participant.Details: Editable {
    var fields: [JSON.Member] {
        members(["name": name, "email": email, "seats": seats, "note": note, "isCheckedIn": isCheckedIn])
            + members(["language": language, "answers": answers.json])
    }

    init(_ fields: inout FieldReader) {
        self.init(
            name: fields.requiredText("name"), email: fields.text("email").value,
            seats: fields.integer("seats").value ?? 1)
        note = fields.text("note").value
        language = fields.text("language").value
        isCheckedIn = fields.isTrue("isCheckedIn")
        answers = [String: Frontdesk.Answer](&fields)
    }
}

extension Frontdesk.Participant: EditableResource {
    var path: String { "/events/\(eventID)/participants/\(id)" }

    package init(_ fields: inout FieldReader) {
        id = fields.requiredUUID("id")
        createdAt = fields.requiredTime("createdAt")
        updatedAt = fields.requiredTime("updatedAt")
        eventID = fields.requiredUUID("eventId")
        guestID = fields.uuid("guestId")
        enrolmentID = fields.uuid("enrolmentId")
        details = Details(&fields)
        status = fields.named("status") ?? .booked
        waitlistPosition = fields.integer("waitlistPosition").value
        manageURL = fields.link("manageUrl")
    }
}

/// A person, known by an address. A guest has no password and no account.
package struct Guest: Resource {
    /// The part that staff fill in.
    package struct Details: Equatable, FieldTable {
        package static var blank: Details { Details() }

        package var email: String = ""
        package var name: String?
        package var phone: String?
        package var language: String?
        package var note: String?

        package mutating func visitFields(with table: inout some FieldVisitor & ~Copyable) {
            table.visit(&email, Field("email", .emailAddress))
            table.visit(&name, Field("name", .line(limit: 254)))
            table.visit(&phone, Field("phone", .phoneNumber))
            table.visit(&language, Field("language", .language))
            table.visit(&note, Field("note", .text(limit: 2000)))
        }

        package var emailKey: String { email.emailKey }
    }

    /// They are not stored, but counted from her bookings and cancellations, so they always equal her history.
    package struct Counts: Equatable, Sendable {
        package var bookings: Int = 0
        package var checkedIn: Int = 0
        package var late: Int = 0
        package var noShows: Int = 0

        package init() {}
    }

    package static let kind: ResourceKind = .guest

    package var metadata: Metadata
    package private(set) var details: Details
    /// Whether staff have created or edited her, so that she stays when her bookings are forgotten.
    package private(set) var isKept: Bool
    /// 128 random bits, which seal the links to her own page.
    package var linkKey: ID
    package var counts: Counts = Counts()

    package init(metadata: Metadata, details: Details, isKept: Bool, linkKey: ID = .randomBits()) {
        self.metadata = metadata
        self.details = details
        self.isKept = isKept
        self.linkKey = linkKey
    }

    /// The guest that the first booking with an address makes. `nil` if the party has none.
    package init?(metadata: Metadata, firstBooking party: Participant.Details, questions: [Question]) {
        guard let email = party.email else { return nil }
        var details = Details()
        details.email = email
        details.name = party.name
        details.language = party.language
        details.phone =
            party.answers.first { answer in questions.contains { $0.name == answer.name && $0.type == .phone }
            }?
            .value.text
        self.init(metadata: metadata, details: details, isKept: false)
    }

    /// For a booking from before there were guests. Her id follows from its own, so that each migration and each
    /// import of it gives the same.
    package init?(ofEarlier party: Participant) {
        let time = party.metadata.createdAt
        self.init(
            metadata: Metadata(id: ID(bits: party.id.bits ^ 1), createdAt: time, updatedAt: time, version: 1),
            firstBooking: party.details, questions: [])
    }

    /// A new address ends the links that the old one has got.
    package mutating func edit(_ new: Details) {
        if new.emailKey != details.emailKey { linkKey = .randomBits() }
        details = new
        isKept = true
    }
}

/// A guest's fields as a client sent them.
package struct GuestInput: Sendable {
    package var fields: FieldPatch
    package var validation: Validation = Validation()

    package init(_ fields: FieldPatch) { self.fields = fields }

    package func validated(patching old: Guest.Details? = nil) throws(Refusal) -> Guest.Details {
        var check = validation
        let details = fields.applied(to: old, &check)
        try check.requireValid()
        return details
    }
}

package struct GuestFilter: Sendable {
    /// Matched by its `emailKey`.
    package var email: String?
    package var search: Search = Search()

    package init(email: String? = nil) { self.email = email }
}

/// One booked seat.
package struct Participant: Resource {
    package struct Details: Equatable, Sendable {
        package var name: String
        package var email: String?

        package init(name: String, email: String?) {
            self.name = name
            self.email = email
        }

        package var emailKey: String? { email?.emailKey }
    }

    package static let kind: ResourceKind = .participant

    package var metadata: Metadata
    package let eventID: ID
    package let details: Details

    package init(metadata: Metadata, eventID: ID, details: Details) {
        self.metadata = metadata
        self.eventID = eventID
        self.details = details
    }
}

/// A participant's fields as a client sent them.
package struct ParticipantInput: Sendable {
    package var name: String?
    package var email: String?
    package var validation: Validation = Validation()

    package init(name: String?, email: String? = nil) {
        self.name = name
        self.email = email
    }

    package func validated() throws(Refusal) -> Participant.Details {
        var check = validation
        let details = details(prefix: "", &check)
        try check.requireValid()
        return details
    }

    /// - Parameter prefix: What stands before the fields' names where this input is part of another.
    func details(prefix: String, _ check: inout Validation) -> Participant.Details {
        let name = check.require(check.line(name, prefix + "name", limit: 254), prefix + "name")
        let email = check.line(email, prefix + "email", limit: 254)
        if let email, !Self.couldBeEmail(email) {
            check.reject(prefix + "email", .invalid, "must look like name@example.com.")
        }
        return Participant.Details(name: name ?? "", email: email)
    }

    private static func couldBeEmail(_ text: String) -> Bool {
        text.utf8.dropFirst().dropLast().contains(UInt8(ascii: "@")) && text.utf8.allSatisfy { $0 > 0x20 }
    }
}

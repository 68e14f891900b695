/// A credential that is kept in the store.
package struct Token: Resource {
    /// The part that the owner fills in.
    package struct Details: Equatable, FieldTable {
        package static var blank: Details { Details() }

        package var name: String = ""
        package var expiresAt: Instant?

        // These are not in the table, since a row holds each in another shape than JSON does.
        package var scopes: [Scope] = []
        /// All that its calendar feed shows, or `nil` if the request's query chooses.
        package var feed: FeedFilter?

        package mutating func visitFields(with table: inout some FieldVisitor & ~Copyable) {
            table.visit(&name, Field("name", .line(limit: 254)))
            table.visit(&expiresAt, Field("expiresAt", .own))
        }
    }

    package static let kind: ResourceKind = .token

    package var metadata: Metadata
    package let details: Details
    /// SHA-256, in hexadecimal. A secret is 256 random bits, so it needs neither salt nor a slow hash.
    package let secretHash: String
    package var lastUsedAt: Instant?

    package init(metadata: Metadata, details: Details, secretHash: String, lastUsedAt: Instant?) {
        self.metadata = metadata
        self.details = details
        self.secretHash = secretHash
        self.lastUsedAt = lastUsedAt
    }

    package func allows(_ scope: Scope) -> Bool { details.scopes.contains { $0.includes(scope) } }

    package var isOwner: Bool { details.scopes.contains(.owner) }

    /// Whether deleting it would leave the store without an owner, now or once the others have expired.
    package func isLastOwner(among owners: [Token]) -> Bool {
        isOwner
            && !owners.contains {
                $0.id != id && $0.details.expiresAt ?? .latest >= details.expiresAt ?? .latest
            }
    }

    package func isExpired(at now: Instant) -> Bool { details.expiresAt.map { $0 <= now } ?? false }

    /// A use is recorded once an hour, so that reading does not become writing.
    package func isUseRecorded(at now: Instant) -> Bool {
        lastUsedAt.map { (now - .hours(1)..<now + .hours(1)).contains($0) } ?? false
    }
}

/// A token's fields as a client sent them.
package struct TokenInput: Sendable {
    package var fields: FieldPatch = [:]
    package var scopes: [Scope] = []
    package var expiresAt: Instant?
    package var feed: FeedFilter?
    package var validation: Validation = Validation()

    package init() {}

    /// For an owner whom no other has named.
    package static var owner: TokenInput {
        var input = TokenInput()
        input.fields = ["name": .text("Owner")]
        input.scopes = [.owner]
        return input
    }

    package func validated(at now: Instant) throws(Refusal) -> Token.Details {
        var check = validation
        var details: Token.Details = fields.applied(to: nil, &check)
        details.scopes = scopes
        details.expiresAt = expiresAt
        details.feed = feed
        _ = check.require(scopes.first, "scopes")
        if let expiresAt, expiresAt <= now {
            check.reject("expiresAt", .outOfRange, "must be in the future.", .expected("future"))
        }
        if feed != nil, scopes != [.readCalendar] {
            check.reject("feed", .invalid, "is for a token whose only scope is calendar:read.")
        }
        try check.requireValid()
        return details
    }
}

/// A client's name for one request, so that repeating the request does nothing more.
package struct IdempotencyKey: Equatable, Sendable {
    package static let lifetime: Duration = .hours(24)

    /// Stands for all guests, who cannot be told apart. So theirs must be too long to guess.
    package static let guestCallerID: ID = .min
    package static let shortestForGuests: Int = 16

    package let name: String
    /// The token whose key this is, or `nil` for the owner's.
    package let callerID: ID?
    /// A digest of the request, which tells a repeat from another request under the same name.
    package let fingerprint: String

    package init?(name: String, callerID: ID? = nil, fingerprint: String) {
        guard (1...255).contains(name.utf8.count), name.utf8.allSatisfy({ 0x20...0x7E ~= $0 }) else {
            return nil
        }
        self.name = name
        self.callerID = callerID
        self.fingerprint = fingerprint
    }

    /// Unique among all callers, since no name holds a tab.
    package var qualifiedName: String { callerID.map { "\($0)\t\(name)" } ?? name }

    package init?(qualifiedName: String, fingerprint: String) {
        let parts = qualifiedName.split(separator: "\t").map(String.init)
        self.init(
            name: parts.last ?? "", callerID: parts.dropLast().first.flatMap(ID.init),
            fingerprint: fingerprint)
    }
}

/// The record that a keyed request has been carried out.
package struct IdempotencyRecord: Equatable, Sendable {
    package let key: IdempotencyKey
    package let resourceID: ID
    package let createdAt: Instant

    package init(key: IdempotencyKey, resourceID: ID, createdAt: Instant) {
        self.key = key
        self.resourceID = resourceID
        self.createdAt = createdAt
    }
}

import Domain

/// What a client asks to hold before its write takes effect.
package struct Conditions: Sendable {
    /// Whether the write may go ahead on a resource at this revision.
    package var allowsRevision: (@Sendable (String) -> Bool)?
    package var idempotencyKey: IdempotencyKey?

    package init(allowsRevision: (@Sendable (String) -> Bool)? = nil, idempotencyKey: IdempotencyKey? = nil) {
        self.allowsRevision = allowsRevision
        self.idempotencyKey = idempotencyKey
    }
}

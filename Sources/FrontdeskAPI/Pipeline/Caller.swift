import Domain

/// Who has made a request.
enum Caller {
    /// Has sent the service's own token, or the service has none.
    case owner
    indirect case token(Token)
    /// Has called one of the guests' routes, with or without a token.
    case guest
    case anonymous

    var token: Token? { if case .token(let token) = self { token } else { nil } }

    func allows(_ scope: Scope) -> Bool {
        switch self {
        case .owner: true
        case .token(let token): token.allows(scope)
        case .guest, .anonymous: false
        }
    }

    /// A guest's link holds a secret, which changes the booking.
    var seesSecrets: Bool { allows(.writeParticipants) }

    var isGuest: Bool { if case .guest = self { true } else { false } }

    /// Whether it has shown no credential.
    var isStranger: Bool {
        switch self {
        case .guest, .anonymous: true
        case .owner, .token: false
        }
    }

    func require(_ permission: Permission) throws(Problem) {
        switch (self, permission) {
        case (.owner, _), (_, .nothing), (_, .guest), (.token, .anyToken): return
        case (.token(let token), .scope(let scope)):
            guard token.allows(scope) else { throw Problem(missing: scope) }
        case (.token, .owner):
            throw Problem(.insufficientScope, "Only the owner may do this, with the value of --token.")
        case (.guest, _), (.anonymous, _): throw .unauthorized
        }
    }
}

/// What a route needs of its caller. A route that does not say does not compile.
package enum Permission: Equatable, Sendable {
    case nothing
    /// Nothing, and from any origin.
    case guest
    case anyToken
    case scope(Scope)
    case owner
}

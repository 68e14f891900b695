import Domain

/// Who has made a request.
enum Caller {
    /// Has sent the value of `--token`, or the service has none.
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

    var isOwner: Bool { allows(.owner) }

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
        case (.owner, _), (_, .nothing), (_, .nothingOnceSetUp), (_, .guest), (.token, .anyToken): return
        case (.token(let token), .scope(let scope)):
            guard token.allows(scope) else { throw Problem(missing: scope) }
        case (.token(let token), .door(let scope)):
            guard token.allows(scope) || token.allows(.checkIn) else { throw Problem(missing: scope) }
        case (.token(let token), .owner):
            guard token.isOwner else { throw Problem(.insufficientScope, "Only the owner may do this.") }
        case (.guest, _), (.anonymous, _): throw .unauthorized
        }
    }
}

/// What a route needs of its caller. A route that does not say does not compile.
package enum Permission: Equatable, Sendable {
    case nothing
    /// Nothing, but it is closed while the desk waits for its first owner.
    case nothingOnceSetUp
    /// Nothing, and from any origin.
    case guest
    case anyToken
    case scope(Scope)
    /// This scope, or `checkin:write`, for which the route shows and allows less.
    case door(Scope)
    case owner
}

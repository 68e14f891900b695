/// Who has made a request.
enum Caller {
    /// Has sent the service's token, or the service has none.
    case owner
    case anonymous

    func require(_ permission: Permission) throws(Problem) {
        switch (self, permission) {
        case (.owner, _), (.anonymous, .nothing): return
        case (.anonymous, .ownerToken):
            throw Problem(.unauthorized, "Send the service's token as `Authorization: Bearer TOKEN`.")
        }
    }
}

/// What a route needs of its caller. A route that does not say does not compile.
package enum Permission: Sendable {
    case nothing
    case ownerToken
}

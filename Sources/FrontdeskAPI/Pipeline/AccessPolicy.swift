import FrontdeskUseCases
import Synchronization

/// What the flags say about access. With the desk's present settings, it gives each request its `AccessControl`.
package final class AccessPolicy: Sendable {
    package struct Options: Sendable {
        /// Each as `AbsoluteURL.origin` gives it, or `*`.
        package var corsOrigins: [String] = []
        package var isLoopback: Bool = true
        /// Whether strangers may come through a proxy when no token is needed.
        package var allowsAnyone: Bool = false
        /// Whether this start asks for a token although there may be none yet.
        package var startsLocked: Bool = false
        /// The host and port to use in URLs for a client that sent no `Host`.
        package var ownAuthority: String = ""

        package init() {}
    }

    private let options: Options
    private let authenticator: Authenticator
    private let context: UseCaseContext
    private let latest: Mutex<AccessControl?> = Mutex(nil)

    package init(_ options: Options, authenticator: Authenticator, context: UseCaseContext) {
        self.options = options
        self.authenticator = authenticator
        self.context = context
    }

    /// Once a token has been needed, it stays so until the process ends, whatever becomes of the store's owners.
    var current: AccessControl {
        latest.withLock { latest in
            let desk = context.desk
            if let latest, latest.desk === desk { return latest }
            let needsToken =
                latest?.needsToken == true || options.startsLocked || authenticator.hasOwnerToken
                || desk.stored.hasOwner
            let control = AccessControl(
                options, desk: desk, needsToken: needsToken, authenticator: authenticator)
            latest = control
            return control
        }
    }
}

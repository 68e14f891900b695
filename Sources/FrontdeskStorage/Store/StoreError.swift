/// The store could not do its part, through no fault of the request.
package struct StoreError: Error, Equatable, CustomStringConvertible {
    package enum Kind: Sendable {
        case full
        case damaged
        case unavailable
        /// The call came after `close`, as a cancelled job's may in a shutdown.
        case closed
        /// Too many writes are waiting.
        case overloaded
        /// A read has reached its `ReadLimit`.
        case tooSlow
        /// A deadlock or a serialization failure: the transaction can simply run again.
        case conflict
        /// One statement was wrong, which is a bug. Each write of its transaction runs again alone.
        case badStatement
    }

    package let kind: Kind
    /// For the operator, not the client. It starts in lower case and has no full stop.
    package let cause: String
    /// What the operator can do, in whole sentences.
    package let cure: String

    /// - Parameter cure: By default, the usual one for `kind`.
    package init(_ kind: Kind, _ cause: String, cure: String? = nil) {
        self.kind = kind
        self.cause = cause
        self.cure = cure ?? kind.usualCure
    }

    package static let tooSlow: StoreError = StoreError(.tooSlow, "a read took too long")
    /// One row is damaged, so only what reads that row fails.
    package static let unreadableValue: StoreError = StoreError(
        .damaged, "a stored value is missing or unreadable")
    package static let closed: StoreError = StoreError(.closed, "the store is closed")

    package var description: String { "\(cause). \(cure)" }
}

extension StoreError.Kind {
    fileprivate var usualCure: String {
        switch self {
        case .full: "Free some disk space; writes then resume by themselves."
        case .damaged:
            "The store is damaged. To restore it, stop Frontdesk, move the store and any -wal and -shm files "
                + "away, and copy a backup into its place."
        case .closed: "Start Frontdesk again."
        case .overloaded, .tooSlow: "Ask for less at once."
        case .unavailable, .conflict, .badStatement:
            "Check --store, and that the database is running, is Frontdesk's own and can be written to."
        }
    }
}

import Domain
import FrontdeskWaiting

/// Wakes, after a commit on any replica, only those whom it concerns.
package struct StoreSignals: Sendable {
    /// The change log has grown.
    package let changes: Signal = Signal()
    /// A job has been scheduled. The scheduler and the sandbox fire it for their own states too, so that one
    /// wait covers all three.
    package let jobs: Signal = Signal()
    /// The message with this id has been changed or deleted.
    package let messages: KeyedSignal<ID> = KeyedSignal()

    /// This process has deleted a token. Other replicas ask the store each time.
    package let tokens: Signal = Signal()

    package init() {}

    /// For when it is not known what has changed.
    package func fireAll() {
        changes.fire()
        jobs.fire()
        messages.fireAll()
        tokens.fire()
    }

    /// Ends every wait, for a shutdown.
    package func close() {
        changes.close()
        jobs.close()
        messages.close()
    }
}

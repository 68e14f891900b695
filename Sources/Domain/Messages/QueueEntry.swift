/// A message's place in the delivery queue.
package struct QueueEntry: Equatable, Sendable {
    package let since: Instant
    package var nextAttemptAt: Instant
    package let allowsRetries: Bool
    /// Failed attempts since `since`: the place in the retry schedule.
    package var failureCount: Int
    package var lease: Lease?

    package init(
        since: Instant, nextAttemptAt: Instant, allowsRetries: Bool, failureCount: Int = 0,
        lease: Lease? = nil
    ) {
        self.since = since
        self.nextAttemptAt = nextAttemptAt
        self.allowsRetries = allowsRetries
        self.failureCount = failureCount
        self.lease = lease
    }

    /// When a worker may next claim the message.
    package var dueAt: Instant { lease?.expiresAt ?? nextAttemptAt }
}

/// A worker's claim on a message. Only the latest claim's outcome is recorded.
package struct Lease: Equatable, Sendable {
    package let id: ID
    package let expiresAt: Instant

    package init(id: ID, expiresAt: Instant) {
        self.id = id
        self.expiresAt = expiresAt
    }
}

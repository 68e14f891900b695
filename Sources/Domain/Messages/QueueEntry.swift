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

/// One ended try at delivering a message.
package struct Attempt: Equatable, Sendable {
    package let messageID: ID
    /// Counts from 1 for each message.
    package let number: Int
    package let startedAt: Instant
    package let duration: Duration
    package let status: Int?
    package let error: String?

    package init(
        messageID: ID, number: Int, startedAt: Instant, duration: Duration, status: Int?, error: String?
    ) {
        self.messageID = messageID
        self.number = number
        self.startedAt = startedAt
        self.duration = duration
        self.status = status
        self.error = error
    }
}

/// A message's place in the retry schedule.
package struct QueueEntry: Equatable, Sendable {
    package let since: Instant
    package var nextAttemptAt: Instant
    package let allowsRetries: Bool
    /// Failed attempts since `since`.
    package var failureCount: Int

    package init(since: Instant, nextAttemptAt: Instant, allowsRetries: Bool, failureCount: Int) {
        self.since = since
        self.nextAttemptAt = nextAttemptAt
        self.allowsRetries = allowsRetries
        self.failureCount = failureCount
    }
}

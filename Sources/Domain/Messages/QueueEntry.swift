/// A message's place in the retry schedule.
package struct QueueEntry: Equatable, Sendable {
    package let since: Instant
    package var nextAttemptAt: Instant
    package let allowsRetries: Bool
    /// Failed attempts since `since`.
    package var failureCount: Int
    /// Whether its channel was the inbox when it was queued, so that it waits only for its time.
    package var isForInbox: Bool
    /// Whether it is a notice whose channel sent e-mail when it was queued, so that it waits with its mailbox's others.
    package var isForMailbox: Bool = false

    package init(
        since: Instant, nextAttemptAt: Instant, allowsRetries: Bool, failureCount: Int, isForInbox: Bool
    ) {
        self.since = since
        self.nextAttemptAt = nextAttemptAt
        self.allowsRetries = allowsRetries
        self.failureCount = failureCount
        self.isForInbox = isForInbox
    }
}

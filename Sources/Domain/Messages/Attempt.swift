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

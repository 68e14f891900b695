import Domain

/// Takes a message to its receiver.
package protocol MessageSender: Sendable {
    /// Rejects a `text` or `title` that is too long for the receiver.
    func checkLengths(text: String, title: String?, _ validation: inout Validation)

    func send(_ delivery: Delivery) async -> DeliveryOutcome
}

package struct Delivery: Equatable, Sendable {
    package let messageID: ID
    package let textRevision: Int
    package let text: String
    package let envelope: Envelope
    package let cause: Cause?
    package let calendar: String?
    /// When the user pressed Send.
    package let queuedAt: Instant

    package init(_ message: Message, queuedAt: Instant) {
        messageID = message.id
        textRevision = message.textRevision
        text = message.text
        envelope = message.envelope
        cause = message.cause
        calendar = message.calendar
        self.queuedAt = queuedAt
    }
}

package struct DeliveryOutcome: Equatable, Sendable {
    package enum Verdict: Equatable, Sendable {
        case delivered
        /// Another try could succeed. The receiver may have said how long to wait.
        case failed(reason: String, retryAfter: Duration? = nil)
        /// The receiver wants fewer messages from this channel.
        case rateLimited(reason: String, retryAfter: Duration?)
        /// Another try would end the same way.
        case rejected(reason: String)
    }

    package let verdict: Verdict
    /// The receiver's HTTP status or SMTP reply code, if it answered.
    package let status: Int?

    package init(_ verdict: Verdict, status: Int? = nil) {
        self.verdict = verdict
        self.status = status
    }

    package var error: String? {
        switch verdict {
        case .delivered: nil
        case .failed(let reason, _), .rateLimited(let reason, _), .rejected(let reason): reason
        }
    }
}

import Domain

/// Takes a message to its receiver.
package protocol MessageSender: Sendable {
    /// Why the receiver could not take a text this long, as the end of a sentence that starts "text".
    func objection(to text: String) -> String?

    func send(_ delivery: Delivery) async -> DeliveryOutcome
}

package struct Delivery: Equatable, Sendable {
    package let messageID: ID
    package let textRevision: Int
    package let text: String
    /// When the user pressed Send.
    package let queuedAt: Instant

    package init(messageID: ID, textRevision: Int, text: String, queuedAt: Instant) {
        self.messageID = messageID
        self.textRevision = textRevision
        self.text = text
        self.queuedAt = queuedAt
    }
}

package struct DeliveryOutcome: Equatable, Sendable {
    package enum Verdict: Equatable, Sendable {
        case delivered
        /// Another try could succeed. The receiver may have said how long to wait.
        case failed(reason: String, retryAfter: Duration? = nil)
        /// Another try would end the same way.
        case rejected(reason: String)
    }

    package let verdict: Verdict
    /// The receiver's HTTP status, if it answered.
    package let status: Int?

    package init(_ verdict: Verdict, status: Int? = nil) {
        self.verdict = verdict
        self.status = status
    }

    package var error: String? {
        switch verdict {
        case .delivered: nil
        case .failed(let reason, _), .rejected(let reason): reason
        }
    }
}

import Domain

/// Takes a message to its receiver.
package protocol MessageSender: Sendable {
    /// Rejects a `text` or `title` that is too long for the receiver.
    func checkLengths(text: String, title: String?, _ validation: inout Validation)

    func send(_ delivery: Delivery) async -> DeliveryOutcome
}

/// What one attempt carries: a message, or several notices as one e-mail.
package struct Delivery: Equatable, Sendable {
    /// The first stands for the whole.
    package let message: Message
    /// The notices that go along with it.
    package let others: [Message]
    package let text: String
    package let envelope: Envelope
    /// One for each booking that an e-mail is about.
    package let calendarEntries: [CalendarEntry]

    package init(_ message: Message, with others: [Message] = [], calendarEntries: [CalendarEntry] = []) {
        let digest = others.isEmpty ? nil : NoticeDigest([message] + others)
        var envelope = message.envelope
        if let digest { envelope.title = digest.title }
        self.message = message
        self.others = others
        text = digest?.text ?? message.text
        self.envelope = envelope
        self.calendarEntries = calendarEntries
    }

    package var messages: [Message] { [message] + others }

    /// When the user pressed Send.
    package var queuedAt: Instant { message.queued?.since ?? message.metadata.createdAt }

    /// When it was finished and meant to go, however much later it does.
    package var madeAt: Instant {
        let made = message.isNotice ? messages.map(\.metadata.createdAt).max() : nil
        return max(made ?? queuedAt, envelope.sendAt ?? .earliest)
    }
}

package struct DeliveryOutcome: Equatable, Sendable {
    package enum Verdict: Equatable, Sendable {
        case delivered
        /// Another try could succeed. The receiver may have said how long to wait.
        case failed(reason: String, retryAfter: Duration? = nil)
        /// The receiver wants fewer messages from this channel.
        case rateLimited(reason: String, retryAfter: Duration?)
        /// The account is at fault, and no message would fare better for a while.
        case accountRefused(reason: String, pause: Duration)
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
        case .failed(let reason, _), .rateLimited(let reason, _), .accountRefused(let reason, _),
            .rejected(let reason):
            reason
        }
    }
}

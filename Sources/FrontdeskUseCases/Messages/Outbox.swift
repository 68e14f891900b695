import Domain
import FrontdeskStorage

/// Puts messages into their channels' queues, in one write.
struct Outbox {
    private let channels: Channels
    private let records: Records

    init(_ channels: Channels, records: Records) {
        self.channels = channels
        self.records = records
    }

    /// Presses Send, and does what the view model asks for. It is for the caller to save the message.
    func send(_ message: inout Message, allowingRetries: Bool) throws {
        try queue(&message, allowingRetries: allowingRetries)
        // Someone is waiting for the outcome, and a pause can last an hour.
        if !allowingRetries, message.queued?.nextAttemptAt == records.now,
            let end = try records.stored.channels.state(of: message.envelope.channel).pausedUntil(
                at: records.now)
        {
            try message.fail(
                with: "The receiver is getting too many requests, so its channel is paused until \(end).")
        }
    }

    /// Sends and saves a draft of Frontdesk's own. Nobody is there to hear a refusal, so that becomes a failure.
    func post(_ draft: Message) throws {
        var message = draft
        var titleCheck = Validation()
        // The text says all that the title does, so a title that is too long for its receiver can go.
        channels[draft.envelope.channel]?.sender?.checkLengths(
            text: "", title: draft.envelope.title, &titleCheck)
        if !titleCheck.errors.isEmpty { message.envelope.title = nil }
        do {
            try queue(&message, allowingRetries: true)
        } catch Refusal.invalid(let errors) {
            try message.fail(with: errors.map(\.message).joined(separator: " "))
        }
        try records.create(message)
    }

    private func queue(_ message: inout Message, allowingRetries: Bool) throws {
        let isInbox = channels[message.envelope.channel]?.kind == .inbox
        switch message.send(at: records.now, allowingRetries: allowingRetries, toInbox: isInbox) {
        case .deliver(let text):
            var validation = Validation()
            channels.checkSendable(text, message.envelope, &validation)
            try validation.requireValid()
            if isInbox, message.queued?.nextAttemptAt == records.now { try message.succeed(at: records.now) }
        case .refuse(let objection): throw Refusal(objection)
        case .render: break
        }
    }
}

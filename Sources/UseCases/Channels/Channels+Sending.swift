import Domain

extension Channels {
    /// Makes a message of Frontdesk's own. Nobody is there to hear a refusal, so that becomes its failure.
    func post(_ text: String, _ envelope: Envelope, because cause: Cause, in write: WriteContext) throws {
        var message: Message = Message(
            metadata: write.newMetadata(), text: text, envelope: envelope, cause: cause)
        do {
            try send(&message, allowingRetries: true, in: write)
        } catch Refusal.invalid(let errors) {
            try message.fail(with: errors.map(\.message).joined(separator: " "))
        }
        _ = try write.create(message, in: write.messages)
    }

    /// Presses Send, and does what the view model asks for. It is for the caller to save the message.
    func send(_ message: inout Message, allowingRetries: Bool, in write: WriteContext) throws {
        let isInbox = self[message.envelope.channel]?.kind == .inbox
        switch message.send(at: write.now, allowingRetries: allowingRetries, toInbox: isInbox) {
        case .deliver(let text):
            var validation = Validation()
            checkSendable(text, message.envelope, &validation)
            try validation.requireValid()
            let isDue = message.queued?.nextAttemptAt == write.now
            if isDue, isInbox { return try message.succeed(at: write.now) }
            // Someone is waiting for the outcome, and a pause can last an hour.
            if isDue, !allowingRetries,
                let end = try write.channels.state(of: message.envelope.channel).pausedUntil(at: write.now)
            {
                return try message.fail(
                    with: "The receiver is getting too many requests, so its channel is paused until \(end).")
            }
            try write.jobs.scheduleDelivery(of: message, writtenAt: write.now)
        case .refuse(let objection): throw Refusal(objection)
        case .render: break
        }
    }
}

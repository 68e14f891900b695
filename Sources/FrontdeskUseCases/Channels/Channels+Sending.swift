import Domain

extension Channels {
    /// Presses Send, and does what the view model asks for. It is for the caller to save the message.
    func send(_ message: inout Message, allowingRetries: Bool, in write: WriteContext) throws {
        try queue(&message, allowingRetries: allowingRetries, at: write.now)
        // Someone is waiting for the outcome, and a pause can last an hour.
        if !allowingRetries, message.queued?.nextAttemptAt == write.now,
            let end = try write.channels.state(of: message.envelope.channel).pausedUntil(at: write.now)
        {
            try message.fail(
                with: "The receiver is getting too many requests, so its channel is paused until \(end).")
        }
        if let job = message.deliveryJob(writtenAt: write.now) { try write.jobs.save(job) }
    }

    /// Sends and saves drafts of Frontdesk's own. Nobody is there to hear a refusal, so that becomes a failure.
    func post(_ drafts: [Message], in write: WriteContext) throws {
        let messages: [Message] = try drafts.map { draft in
            var message = draft
            var titleCheck = Validation()
            // The text says all that the title does, so one that is too long for its receiver can go.
            self[draft.envelope.channel]?.sender?.checkLengths(
                text: "", title: draft.envelope.title, &titleCheck)
            if !titleCheck.errors.isEmpty { message.envelope.title = nil }
            do {
                try queue(&message, allowingRetries: true, at: write.now)
            } catch Refusal.invalid(let errors) {
                try message.fail(with: errors.map(\.message).joined(separator: " "))
            }
            return message
        }
        try write.create(messages, in: write.messages)
        try write.jobs.save(messages.compactMap { $0.deliveryJob(writtenAt: write.now) })
    }

    private func queue(_ message: inout Message, allowingRetries: Bool, at now: Instant) throws {
        let isInbox = self[message.envelope.channel]?.kind == .inbox
        switch message.send(at: now, allowingRetries: allowingRetries, toInbox: isInbox) {
        case .deliver(let text):
            var validation = Validation()
            checkSendable(text, message.envelope, &validation)
            try validation.requireValid()
            if isInbox, message.queued?.nextAttemptAt == now { try message.succeed(at: now) }
        case .refuse(let objection): throw Refusal(objection)
        case .render: break
        }
    }
}

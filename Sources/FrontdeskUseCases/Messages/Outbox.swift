import Domain
import FrontdeskStorage

/// Puts messages into their channels' queues, in one write.
struct Outbox {
    private let records: Records
    private var channels: Channels { records.notices.channels }

    init(_ records: Records) { self.records = records }

    /// Presses Send, and does what the view model asks for. It is for the caller to save the message.
    func send(_ message: inout Message, allowingRetries: Bool) throws {
        if let outdating = try outdating(of: message) { throw Refusal.noticeOutdated(outdating.explanation) }
        if message.notice.isOutdated { throw Refusal.noticeOutdated(message.lastError ?? "") }
        try queue(&message, allowingRetries: allowingRetries)
        // Someone is waiting for the outcome, and a pause can last an hour.
        if !allowingRetries, message.queued?.nextAttemptAt == records.now,
            case let state = try records.stored.channels.state(of: message.envelope.channel),
            let end = state.pausedUntil(at: records.now)
        {
            try message.fail(with: "The channel is paused until \(end). \(state.lastError ?? "")".trimmed)
        }
    }

    /// Sends and saves a message that has failed, and returns its new state. `nil` if its channel refuses it.
    func resend(_ failed: Message) throws -> Message.State? {
        var message = failed
        if let outdating = try outdating(of: failed) {
            message.outdate(outdating)
        } else {
            do { try queue(&message, allowingRetries: true) } catch Refusal.invalid { return nil }
        }
        return try records.update(failed, to: message).state
    }

    /// Why a notice that has failed or been cancelled must not be sent again.
    private func outdating(of message: Message) throws -> Outdating? {
        guard let cause = message.cause, message.isNotice, message.queued == nil, message.sentAt == nil else {
            return nil
        }
        let others = try PageRequest.all {
            try records.stored.messages.list(MessageFilter(causeID: cause.id), $0)
        }
        return try message.outdating(
            among: others, booking: records.stored.participants.booking(cause.id), at: records.now)
    }

    /// Sends and saves a draft of Frontdesk's own. Nobody is there to hear a refusal, so that becomes a failure.
    func post(_ draft: Message) throws {
        var message = draft
        guard channels[draft.envelope.channel] != nil else {
            // It waits with the rest of that channel's queue, for a start that has the channel again.
            _ = message.send(at: records.now, allowingRetries: true, through: nil)
            try records.create(message)
            return
        }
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
        var validation = Validation()
        // The operator has named the channel of notices.
        let routed = message.isNotice ? message.envelope : channels.routed(message.envelope, &validation)
        let kind = channels[(routed ?? message.envelope).channel]?.kind
        switch message.send(at: records.now, allowingRetries: allowingRetries, through: kind) {
        case .deliver(let text):
            if let routed {
                message.envelope = routed
                channels.checkSendable(text, routed, &validation)
            }
            try validation.requireValid()
            if kind == .inbox, message.queued?.nextAttemptAt == records.now {
                try message.succeed(at: records.now)
            }
        case .refuse(let objection): throw Refusal(objection)
        case .render: break
        }
    }
}

import Domain
import FrontdeskStorage

/// The steps of a job that makes an attempt, before and after the call to the sender.
package struct Deliveries: Sendable {
    private let context: UseCaseContext
    private let schedule: RetrySchedule

    package init(context: UseCaseContext, schedule: RetrySchedule) {
        self.context = context
        self.schedule = schedule
    }

    /// What to send. With `nil` there is nothing, and the job has ended or been taken over.
    package func delivery(for job: Job) async throws -> Delivery? {
        guard job.kind == .delivery else {
            return try await NoticeQueues(context: context).nextDelivery(for: job)
        }
        return try await context.lookUp { try $0.queuedMessage(of: job) }.map { Delivery($0) }
    }

    /// Returns the new state of each message that has been neither deleted nor taken over in the meantime.
    /// A crash between its steps has the rest of an e-mail's notices sent again.
    package func record(
        _ outcome: DeliveryOutcome, of delivery: Delivery, by job: Job, startedAt: Instant, duration: Duration
    ) async throws -> [Message.State] {
        let outcome = try await judged(outcome, of: delivery.message)
        let messages = delivery.messages
        let countedID = messages.first { $0.notice.trigger == .guest && $0.queued?.isForMailbox == true }?.id
        var states: [Message.State] = []
        for start in stride(from: 0, to: messages.count, by: Notifier.stepSize) {
            states += try await context.write(.background) { records in
                let channel = try Self.record(
                    start == 0 ? outcome.verdict : nil, of: job.channel, in: records)
                guard try records.stored.jobs.isHeld(job) else { return [] }
                var states: [Message.State] = []
                for sent in messages[start...].prefix(Notifier.stepSize) {
                    guard var message = try records.stored.messages.find(sent.id), message.queued != nil,
                        message.attemptCount == sent.attemptCount
                    else { continue }
                    message.reword(title: sent.envelope.title, text: sent.text)
                    message.attemptCount += 1
                    message.notice.isCounted = message.id == countedID && outcome.verdict == .delivered
                    try advance(&message, after: outcome, on: channel, at: records.now)
                    try records.stored.insert(
                        Attempt(
                            messageID: message.id, number: message.attemptCount, startedAt: startedAt,
                            duration: duration, status: outcome.status, error: outcome.error))
                    states.append(try records.update(message, ending: job).state)
                }
                if job.kind == .notices, start + Notifier.stepSize >= messages.count {
                    try NoticeQueues.end(job, in: records)
                }
                return states
            }
        }
        return states
    }

    /// Ends the wait of a message that was scheduled for the inbox. If its channel has since got a receiver,
    /// it goes there.
    package func deliverToInbox(_ job: Job) async throws {
        try await context.write(.background) { records in
            guard var message = try records.stored.queuedMessage(of: job) else { return }
            if records.notices.channels[message.envelope.channel]?.sender == nil {
                try message.succeed(at: records.now)
            } else {
                message.queued?.isForInbox = false
            }
            try records.update(message, ending: job)
        }
    }

    /// A server may refuse one recipient in the words of a fault of the account. That shows once it takes other mail.
    private func judged(_ outcome: DeliveryOutcome, of message: Message) async throws -> DeliveryOutcome {
        guard case .accountRefused(let reason, _) = outcome.verdict, message.keepsPausingItsChannel else {
            return outcome
        }
        let channel = try await context.lookUp { try $0.channels.state(of: message.envelope.channel) }
        return channel.hasDeliveredSincePause
            ? DeliveryOutcome(.failed(reason: reason), status: outcome.status) : outcome
    }

    /// Returns the channel's state after `verdict`.
    private static func record(_ verdict: DeliveryOutcome.Verdict?, of channel: String, in records: Records)
        throws -> ChannelState
    {
        let old = try records.stored.channels.state(of: channel)
        var state = old
        switch verdict {
        case nil: break
        case .delivered: state.succeed(at: records.now)
        case .failed(let reason, _), .rejected(let reason): state.fail(with: reason)
        case .rateLimited(let reason, let retryAfter):
            state.pause(for: retryAfter, reason: reason, at: records.now)
        case .accountRefused(let reason, let pause):
            state.pause(for: nil, atLeast: pause, reason: reason, at: records.now)
        }
        if state != old { try records.stored.save(state) }
        return state
    }

    private func advance(
        _ message: inout Message, after outcome: DeliveryOutcome, on channel: ChannelState, at now: Instant
    ) throws {
        guard let reason = outcome.error else { return try message.succeed(at: now) }
        guard let retry = retry(of: message, after: outcome.verdict, on: channel, at: now) else {
            return try message.fail(with: reason)
        }
        message.queued = retry
        message.lastError = reason
    }

    private func retry(
        of message: Message, after verdict: DeliveryOutcome.Verdict, on channel: ChannelState, at now: Instant
    ) -> QueueEntry? {
        guard var entry = message.queued, entry.allowsRetries, schedule.hasRetries else { return nil }
        let isPatient =
            now < max(entry.since, message.envelope.sendAt ?? .earliest)
            + RetrySchedule.patienceWithRateLimits
        switch verdict {
        case .delivered, .rejected: return nil
        case .rateLimited where isPatient, .accountRefused:
            // It would be first again at the end of each pause, and nothing else would ever have a turn.
            let turnOfOthers = message.keepsPausingItsChannel ? channel.wait : .zero
            entry.nextAttemptAt = (channel.pausedUntil(at: now) ?? now) + turnOfOthers
        case .failed(_, let retryAfter), .rateLimited(_, let retryAfter):
            entry.failureCount += 1
            let delay = message.isNotice ? schedule.delayOfNotice : schedule.delay
            guard let wait = delay(entry.failureCount, retryAfter) else { return nil }
            entry.nextAttemptAt = now + wait
        }
        return entry
    }
}

extension Transaction {
    fileprivate func queuedMessage(of job: Job) throws -> Message? {
        guard try jobs.isHeld(job), let message = try messages.find(job.subjectID), message.queued != nil
        else { return nil }
        return message
    }
}

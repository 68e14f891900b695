import Domain
import FrontdeskStorage

/// The steps of a delivery job, before and after the call to the sender.
package struct Deliveries: Sendable {
    private let context: UseCaseContext
    private let channels: Channels
    private let schedule: RetrySchedule

    package init(context: UseCaseContext, channels: Channels, schedule: RetrySchedule) {
        self.context = context
        self.channels = channels
        self.schedule = schedule
    }

    /// What to send, or `nil` if the message has been deleted or taken over since the job was claimed.
    package func delivery(for job: Job) async throws -> Delivery? {
        try await context.lookUp { try $0.queuedMessage(of: job) }.map { Delivery($0, queuedAt: $1.since) }
    }

    /// Returns the message's new state, or `nil` if it was deleted or taken over in the meantime.
    package func record(
        _ outcome: DeliveryOutcome, of job: Job, startedAt: Instant, duration: Duration
    ) async throws -> Message.State? {
        try await context.write(.background) { records in
            let channel = try Self.record(outcome.verdict, of: job.lane, in: records)
            guard case (var message, let entry)? = try records.stored.queuedMessage(of: job) else {
                return nil
            }
            message.attemptCount += 1
            try records.stored.insert(
                Attempt(
                    messageID: message.id, number: message.attemptCount, startedAt: startedAt,
                    duration: duration, status: outcome.status, error: outcome.error))
            if let retry = retry(
                of: entry, message.envelope, after: outcome.verdict, on: channel, at: records.now)
            {
                message.queued = retry
                message.lastError = outcome.error
            } else if let reason = outcome.error {
                try message.fail(with: reason)
            } else {
                try message.succeed(at: records.now)
            }
            return try records.update(message, ending: job).state
        }
    }

    /// Ends the wait of a message that was scheduled for the inbox. If its channel has since got a receiver,
    /// it goes there.
    package func deliverToInbox(_ job: Job) async throws {
        try await context.write(.background) { records in
            guard var message = try records.stored.queuedMessage(of: job)?.message else { return }
            if channels[message.envelope.channel]?.sender == nil {
                try message.succeed(at: records.now)
            } else {
                message.queued?.isForInbox = false
            }
            try records.update(message, ending: job)
        }
    }

    /// Fails some of what an earlier run left `sending`, where its channel has gone or become the inbox.
    package func abandonSome() async throws -> (count: Int, hasMore: Bool) {
        // Each message takes several statements.
        let limit = Records.stepSize / 4
        return try await context.write(.background) { records in
            let lanes = try records.stored.jobs.lanes(of: .delivery).filter {
                $0 != Envelope.inbox && channels[$0]?.sender == nil
            }
            guard let lane = lanes.first else { return (0, false) }
            let missing = lane == Envelope.defaultChannel ? "webhook" : "channel named \(lane)"
            let jobs = try records.stored.jobs.due(.delivery, in: lane, by: .latest, limit: limit)
            for job in jobs {
                guard var message = try records.stored.messages.find(job.subjectID) else {
                    try records.stored.deleteJob(.delivery, for: job.subjectID)
                    continue
                }
                try message.fail(
                    with: "No \(missing) is configured any more, so this message was not delivered.")
                try records.update(message, ending: job)
            }
            return (jobs.count, jobs.count == limit || lanes.count > 1)
        }
    }

    private static func record(_ verdict: DeliveryOutcome.Verdict, of channel: String, in records: Records)
        throws -> ChannelState
    {
        let old = try records.stored.channels.state(of: channel)
        var state = old
        switch verdict {
        case .delivered: state.succeed()
        case .failed(let reason, _), .rejected(let reason): state.fail(with: reason)
        case .rateLimited(let reason, let retryAfter):
            state.pause(for: retryAfter, reason: reason, at: records.now)
        }
        if state != old { try records.stored.save(state) }
        return state
    }

    private func retry(
        of entry: QueueEntry, _ envelope: Envelope, after verdict: DeliveryOutcome.Verdict,
        on channel: ChannelState,
        at now: Instant
    ) -> QueueEntry? {
        guard entry.allowsRetries, schedule.hasRetries else { return nil }
        var entry = entry
        switch verdict {
        case .delivered, .rejected: return nil
        case .rateLimited
        where now < max(entry.since, envelope.sendAt ?? .earliest) + RetrySchedule.patienceWithRateLimits:
            entry.nextAttemptAt = channel.pausedUntil(at: now) ?? now
        case .failed(_, let retryAfter), .rateLimited(_, let retryAfter):
            entry.failureCount += 1
            guard let delay = schedule.delay(afterFailures: entry.failureCount, retryAfter: retryAfter) else {
                return nil
            }
            entry.nextAttemptAt = now + delay
        }
        return entry
    }
}

extension Transaction {
    fileprivate func queuedMessage(of job: Job) throws -> (message: Message, entry: QueueEntry)? {
        guard try jobs.isHeld(job), let message = try messages.find(job.subjectID), let entry = message.queued
        else { return nil }
        return (message, entry)
    }
}

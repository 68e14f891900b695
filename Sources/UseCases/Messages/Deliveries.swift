import Domain

/// The steps of a delivery job, before and after the call to the sender.
package struct Deliveries: Sendable {

    private let context: UseCaseContext
    private let schedule: RetrySchedule

    package init(context: UseCaseContext, schedule: RetrySchedule) {
        (self.context, self.schedule) = (context, schedule)
    }

    /// What to send, or `nil` if the message has been deleted or taken over since the job was claimed.
    package func delivery(for job: Job) async throws -> Delivery? {
        let message = try await context.lookUp { stored in
            try stored.jobs.find(.delivery, for: job.subjectID)?.lease?.id == job.lease?.id
                ? stored.messages.find(job.subjectID) : nil
        }
        guard let message, let queued = message.queued else { return nil }
        return Delivery(
            messageID: message.id, textRevision: message.textRevision, text: message.text,
            queuedAt: queued.since)
    }

    /// Returns the message's new state, or `nil` if it was deleted or taken over in the meantime.
    package func record(
        _ outcome: DeliveryOutcome, of job: Job, startedAt: Instant, duration: Duration
    ) async throws -> Message.State? {
        try await context.write(.background) { write in
            guard try write.jobs.find(.delivery, for: job.subjectID)?.lease?.id == job.lease?.id,
                var message = try write.messages.find(job.subjectID), let entry = message.queued
            else { return nil }
            message.attemptCount += 1
            try write.messages.add(
                Attempt(
                    messageID: message.id, number: message.attemptCount, startedAt: startedAt,
                    duration: duration, status: outcome.status, error: outcome.error))
            if let retry = retry(of: entry, after: outcome.verdict, at: write.now) {
                (message.queued, message.lastError) = (retry, outcome.error)
            } else if let reason = outcome.error {
                try message.fail(with: reason)
            } else {
                try message.succeed(at: write.now)
            }
            try write.jobs.scheduleDelivery(of: message, writtenAt: write.now)
            return try write.update(message, in: write.messages).state
        }
    }

    /// Fails some of what an earlier run left `sending`, now that there is nowhere to send it.
    package func abandonSome() async throws -> (count: Int, hasMore: Bool) {
        // Each message takes several statements.
        let limit = WriteContext.stepSize / 4
        let reason = "No webhook is configured any more, so this message was not delivered."
        return try await context.write(.background) { write in
            let jobs = try write.jobs.due(.delivery, by: .latest, limit: limit)
            for job in jobs {
                try write.jobs.delete(.delivery, for: job.subjectID)
                guard var message = try write.messages.find(job.subjectID) else { continue }
                try message.fail(with: reason)
                try write.update(message, in: write.messages)
            }
            return (jobs.count, jobs.count == limit)
        }
    }

    private func retry(of entry: QueueEntry, after verdict: DeliveryOutcome.Verdict, at now: Instant)
        -> QueueEntry?
    {
        let failures = entry.failureCount + 1
        guard case .failed(_, let retryAfter) = verdict, entry.allowsRetries,
            let delay = schedule.delay(afterFailures: failures, retryAfter: retryAfter)
        else { return nil }
        return QueueEntry(
            since: entry.since, nextAttemptAt: now + delay, allowsRetries: true, failureCount: failures)
    }
}

extension JobRepository {
    /// Gives a message that is queued the job for its next attempt, and any other none.
    package func scheduleDelivery(of message: Message, writtenAt now: Instant) throws {
        guard let queued = message.queued else { return try delete(.delivery, for: message.id) }
        try save(Job(.delivery, for: message.id, at: queued.nextAttemptAt, writtenAt: now))
    }
}

import Domain

/// What a delivery worker does with the store, which is the queue.
package struct DeliveryQueue: Sendable {
    /// The right to make one attempt.
    package struct Claim: Sendable {
        package let delivery: Delivery
        let leaseID: ID
        let startedAt: Instant
    }

    private let context: UseCaseContext
    private let schedule: RetrySchedule
    private let leaseDuration: Duration?

    /// - Parameter leaseDuration: After how long another replica may take an attempt over. `nil` where
    ///   this process has the store to itself.
    package init(context: UseCaseContext, schedule: RetrySchedule, leaseDuration: Duration?) {
        self.context = context
        self.schedule = schedule
        self.leaseDuration = leaseDuration
    }

    package func earliestDueTime() async throws -> Instant? {
        try await context.lookUp { try $0.messages.earliestDueTime() }
    }

    package func depth() async throws -> Int {
        try await context.store.read { try $0.messages.queuedCount() }
    }

    /// Makes the attempts that the last run left unfinished due again. Among replicas, leases expire instead.
    package func recover() async throws {
        if leaseDuration == nil { try await context.write { try $0.messages.revokeLeases() } }
    }

    /// Fails whatever an earlier run left `sending`, now that there is nowhere to send it.
    /// Returns how many messages that was.
    package func abandonAll() async throws -> Int {
        let reason = "No webhook is configured any more, so this message was not delivered."
        var total = 0
        while true {
            let count = try await context.write { write in
                let queued = try write.messages.due(by: .latest, limit: 500)
                for var message in queued {
                    try message.fail(with: reason)
                    try write.update(message, in: write.messages)
                }
                return queued.count
            }
            guard count > 0 else { return total }
            total += count
        }
    }

    /// A claim changes nothing that clients see, so it is not logged.
    package func claim(limit: Int) async throws -> [Claim] {
        try await context.write { write in
            try write.messages.due(by: write.now, limit: limit).map { message in
                var message = message
                let lease = Lease(
                    id: write.newID(), expiresAt: leaseDuration.map { write.now + $0 } ?? .latest)
                message.queued?.lease = lease
                try write.messages.save(message)
                let delivery = Delivery(
                    messageID: message.id, textRevision: message.textRevision, text: message.text,
                    queuedAt: message.queued?.since ?? write.now)
                return Claim(delivery: delivery, leaseID: lease.id, startedAt: write.now)
            }
        }
    }

    /// Returns the message's new state, or `nil` if it was deleted or taken over in the meantime.
    package func record(
        _ outcome: DeliveryOutcome, of claim: Claim, after duration: Duration
    ) async throws -> Message.State? {
        try await context.write { write in
            guard var message = try write.messages.find(claim.delivery.messageID),
                let entry = message.queued, entry.lease?.id == claim.leaseID
            else { return nil }
            message.attemptCount += 1
            try write.messages.add(
                Attempt(
                    messageID: message.id, number: message.attemptCount, startedAt: claim.startedAt,
                    duration: duration, status: outcome.status, error: outcome.error))
            if let retry = retry(of: entry, after: outcome.verdict, at: write.now) {
                (message.queued, message.lastError) = (retry, outcome.error)
            } else if let reason = outcome.error {
                try message.fail(with: reason)
            } else {
                try message.succeed(at: write.now)
            }
            return try write.update(message, in: write.messages).state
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

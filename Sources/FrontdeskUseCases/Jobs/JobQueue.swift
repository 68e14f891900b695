import Domain
import FrontdeskStorage
import FrontdeskWaiting

/// What a scheduler does with the table of jobs.
package struct JobQueue: Sendable {

    private let context: UseCaseContext
    private let leaseDuration: Duration?

    /// - Parameter leaseDuration: After how long another replica may take a job over. `nil` where this
    ///   process has the store to itself.
    package init(context: UseCaseContext, leaseDuration: Duration?) {
        self.context = context
        self.leaseDuration = leaseDuration
    }

    /// When a lane's next job may start, and how many may run at once if its channel is being paced.
    package func next(_ kind: Job.Kind, in lane: String = "") async throws -> (dueAt: Instant, window: Int?)?
    {
        let now = context.clock.now
        let receiver = context.notices.channels[lane]
        guard kind != .delivery || lane == Envelope.inbox || receiver?.sender != nil else { return nil }
        let interval = receiver?.interval
        return try await context.lookUp { stored in
            guard let dueAt = try stored.jobs(kind, in: lane, by: .latest, limitForEach: 1).map(\.dueAt).min()
            else { return nil }
            guard kind == .delivery else { return (dueAt, nil) }
            let channel = try stored.channels.state(of: lane)
            return (max(dueAt, channel.opensAt(keeping: interval, at: now)), channel.window)
        }
    }

    package func queuedMessageCount() async throws -> Int {
        try await context.store.read(in: .lookups) { try $0.messages.queuedCount() }
    }

    /// Makes the jobs due again that the last run gave up on or left unfinished. Among replicas, the leases of the
    /// unfinished ones expire instead.
    package func recover() async throws {
        try await context.write(.background) { try $0.stored.revokeLeases() }
    }

    /// Ends a claim, and leaves the job as it was.
    package func giveBack(_ claimed: Job) async throws {
        try await context.run(claimed) { records in
            var job = claimed
            job.lease = nil
            try records.stored.save(job)
        }
    }

    /// Puts off a job that has failed. Returns whether it has now been given up on.
    package func postpone(_ failed: Job) async throws -> Bool {
        try await context.write(.background) { records in
            guard try records.stored.jobs.isHeld(failed) else { return false }
            var job = failed
            job.postponeAfterFailure(at: records.now)
            try records.stored.save(job)
            return job.hasGivenUp
        }
    }

    package func claim(_ kind: Job.Kind, in lane: String = "", limit: Int) async throws -> [Job] {
        try await context.write(.background) { records in
            var limit = limit
            var channel = kind == .delivery ? try records.stored.channels.state(of: lane) : nil
            let interval = channel == nil ? nil : records.notices.channels[lane]?.interval
            guard channel?.opensAt(keeping: interval, at: records.now) ?? .earliest <= records.now else {
                return []
            }
            if interval != nil { limit = min(limit, 1) }

            let due = try records.stored.jobs(kind, in: lane, by: records.now, limitForEach: limit).prefix(
                limit)
            channel?.nextSlot = interval.map { records.now + $0 }
            if let channel, interval != nil, !due.isEmpty { try records.stored.save(channel) }
            return try due.map { try lease($0, as: records.newID(), in: records) }
        }
    }

    /// Runs `work`, which may outlast a lease, and meanwhile keeps other replicas from taking the job over.
    package func holding(_ job: Job, _ work: @escaping @Sendable () async throws -> Void) async throws {
        guard let leaseDuration, let id = job.lease?.id else { return try await work() }
        let renewing = Task {
            while true {
                await pause(until: .now + leaseDuration / 4)
                try Task.checkCancellation()
                try? await context.run(job) { try lease(job, as: id, in: $0) }
            }
        }
        defer { renewing.cancel() }
        try await work()
    }

    @discardableResult
    private func lease(_ job: Job, as id: ID, in records: Records) throws -> Job {
        var job = job
        job.lease = Job.Lease(id: id, expiresAt: leaseDuration.map { records.now + $0 } ?? .latest)
        job.writtenAt = records.now
        try records.stored.save(job)
        return job
    }
}

extension Transaction {
    /// The jobs that are due by `instant`, in the order in which they should run.
    ///
    /// A channel has three lanes. Answers to guests go first, then messages, and then all other notices, of which
    /// those of a broadcast wait until it has made them all.
    fileprivate func jobs(_ kind: Job.Kind, in lane: String, by instant: Instant, limitForEach limit: Int)
        throws -> [Job]
    {
        let own = try jobs.due(kind, in: lane, by: instant, limit: limit)
        guard kind == .delivery, lane != Envelope.inbox else { return own }
        var others = try jobs.due(.notices, in: lane, by: instant, limit: limit)
        if !others.isEmpty, let start = try jobs.broadcastingSince() {
            others.removeAll { $0.dueAt >= start }
        }
        return try jobs.due(.notices, in: Job.laneOfAnswers(in: lane), by: instant, limit: limit) + own
            + others
    }
}

import Domain

/// What a scheduler does with the table of jobs.
package struct JobQueue: Sendable {
    private let context: UseCaseContext
    private let leaseDuration: Duration?

    /// - Parameter leaseDuration: After how long another replica may take a job over. `nil` where this
    ///   process has the store to itself.
    package init(context: UseCaseContext, leaseDuration: Duration?) {
        (self.context, self.leaseDuration) = (context, leaseDuration)
    }

    package func earliestDueTime(of kind: Job.Kind) async throws -> Instant? {
        try await context.lookUp { try $0.jobs.due(kind, by: .latest, limit: 1).first?.dueAt }
    }

    package func count(_ kind: Job.Kind) async throws -> Int {
        try await context.store.read { try $0.jobs.count(kind) }
    }

    /// Makes the jobs that the last run left unfinished due again. Among replicas, leases expire instead.
    package func recover() async throws {
        if leaseDuration == nil { try await context.write { try $0.jobs.revokeLeases() } }
    }

    package func claim(_ kind: Job.Kind, limit: Int) async throws -> [Job] {
        try await context.write { write in
            try write.jobs.due(kind, by: write.now, limit: limit).map { job in
                var job = job
                job.lease = Job.Lease(
                    id: write.newID(), expiresAt: leaseDuration.map { write.now + $0 } ?? .latest)
                try write.jobs.save(job)
                return job
            }
        }
    }
}

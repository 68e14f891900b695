import Domain

extension Job: TableRecord {
    package static let table: Table<Job> = Table(
        "jobs", key: [Column("kind") { $0.kind.rawValue }, Column("subject_id") { $0.subjectID }],
        [
            Column("lane") { $0.lane },
            Column("run_at") { $0.runAt },
            Column("written_at") { $0.writtenAt },
            Column("lease_id") { $0.lease?.id },
            Column("due_at") { $0.dueAt },
            Column("failure_count") { $0.failureCount },
        ])

    package init(_ row: inout Row) throws {
        try self.init(
            row.text("kind").flatMap(Kind.init).required(),
            for: row.id("subject_id").required(),
            in: row.text("lane").required(),
            at: row.instant("run_at").required(),
            writtenAt: row.instant("written_at").required(),
            lease: row.id("lease_id").map { Lease(id: $0, expiresAt: try row.instant("due_at").required()) })
        failureCount = try row.int("failure_count").required()
    }

    package func wasInserted(in transaction: WriteTransaction) { wasSaved(in: transaction) }

    package func wasSaved(in transaction: WriteTransaction) {
        if lease == nil { transaction.notification.hasJobs = true }
    }
}

package struct JobRepository {
    private static let due: SQL =
        "\(Job.table.select) WHERE kind = ?1 AND lane = ?2 AND due_at <= ?3 ORDER BY due_at, subject_id LIMIT ?4"
    private static let written: SQL = "\(Job.table.select) WHERE written_at > ?1 ORDER BY written_at LIMIT ?2"

    private static let oldestBroadcast: SQL =
        "SELECT run_at FROM jobs WHERE kind = 'broadcast' AND (failure_count + 0) = 0 ORDER BY subject_id LIMIT 1"

    let transaction: Transaction

    package func find(_ kind: Job.Kind, for subjectID: ID) throws -> Job? {
        try transaction.first(Job.table.find, [kind.rawValue, subjectID], read: Job.init)
    }

    /// Earliest first.
    package func due(_ kind: Job.Kind, in lane: String, by instant: Instant, limit: Int) throws -> [Job] {
        try transaction.all(Self.due, [kind.rawValue, lane, instant, limit], read: Job.init)
    }

    package func written(after instant: Instant, limit: Int) throws -> [Job] {
        try transaction.all(Self.written, [instant, limit], read: Job.init)
    }

    /// When the oldest broadcast began that is still making notices. One that has failed keeps nothing waiting.
    package func broadcastingSince() throws -> Instant? {
        try transaction.first(Self.oldestBroadcast) { try $0.instant("run_at") }
    }

    /// The lanes that hold a job. It steps from each to the next, since `DISTINCT` would read every job.
    package func lanes(of kind: Job.Kind) throws -> [String] {
        func first(_ comparison: String, _ lane: String) throws -> String? {
            try transaction.first(
                "SELECT lane FROM jobs WHERE kind = ?1 AND lane \(comparison) ?2 ORDER BY lane LIMIT 1",
                [kind.rawValue, lane]
            ) { try $0.text("lane") }
        }
        var lanes = try [first(">=", "")].compactMap(\.self)
        while let last = lanes.last, let next = try first(">", last) { lanes.append(next) }
        return lanes
    }

    /// Whether the job is still there, and has been neither scheduled anew nor taken over since it was claimed.
    package func isHeld(_ job: Job) throws -> Bool {
        try find(job.kind, for: job.subjectID)?.lease?.id == job.lease?.id
    }
}

extension WriteTransaction {
    /// Stores the job that a record needs. The notices of a queue share one, and the most urgent decides.
    package func request(_ job: Job) throws {
        if job.kind == .notices, let present = try jobs.find(job.kind, for: job.subjectID),
            !job.precedes(present)
        {
            return
        }
        try save(job)
    }

    /// Deletes the jobs that some records needed before they were saved or deleted. A queue's stays while it runs,
    /// or has other notices.
    package func release(_ released: [Job]) throws {
        let unneeded = try released.filter { job in
            guard job.kind == .notices else { return true }
            guard let present = try jobs.find(job.kind, for: job.subjectID),
                present.lease == nil || present.hasGivenUp
            else { return false }
            return try messages.notices(inQueue: job.subjectID, limit: 1).isEmpty
        }

        for (kind, jobs) in Dictionary(grouping: unneeded, by: \.kind) {
            try deleteJobs(kind, for: jobs.map(\.subjectID))
        }
    }

    package func deleteJob(_ kind: Job.Kind, for subjectID: ID) throws {
        try modify(Job.table.delete, [kind.rawValue, subjectID])
    }

    private func deleteJobs(_ kind: Job.Kind, for subjectIDs: [ID]) throws {
        try forEachList(of: subjectIDs) { list, values in
            try modify(
                "DELETE FROM jobs WHERE subject_id IN (\(list)) AND kind = ?\(values.count + 1)",
                values: values + [kind.rawValue.databaseValue])
        }
    }

    /// Takes away the leases that never expire, so that those jobs are due as they were before.
    package func revokeLeases() throws {
        for kind in Job.Kind.allCases {
            for lane in try jobs.lanes(of: kind) {
                try modify(
                    "UPDATE jobs SET lease_id = NULL, due_at = run_at WHERE kind = ?1 AND lane = ?2 AND due_at = ?3",
                    [kind.rawValue, lane, Instant.latest])
            }
        }
    }
}

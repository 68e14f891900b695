import Domain
import FrontdeskUseCases

extension Job: TableRecord {
    static let table: Table<Job> = Table(
        "jobs", key: [Column("kind") { $0.kind.rawValue }, Column("subject_id") { $0.subjectID }],
        [
            Column("lane") { $0.lane },
            Column("run_at") { $0.runAt },
            Column("written_at") { $0.writtenAt },
            Column("lease_id") { $0.lease?.id },
            Column("due_at") { $0.dueAt },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            row.text("kind").flatMap(Kind.init).needed(),
            for: row.id("subject_id").needed(),
            in: row.text("lane").needed(),
            at: row.instant("run_at").needed(),
            writtenAt: row.instant("written_at").needed(),
            lease: row.id("lease_id").map { Lease(id: $0, expiresAt: try row.instant("due_at").needed()) })
    }
}

struct SQLJobs: JobRepository {
    private static let due: SQL =
        "\(Job.table.select) WHERE kind = ?1 AND lane = ?2 AND due_at <= ?3 ORDER BY due_at, subject_id LIMIT ?4"
    private static let written: SQL = "\(Job.table.select) WHERE written_at > ?1 ORDER BY written_at LIMIT ?2"

    let transaction: SQLTransaction

    func find(_ kind: Job.Kind, for subjectID: ID) throws -> Job? {
        try transaction.first(Job.table.find, [kind.rawValue, subjectID], read: Job.init)
    }

    func due(_ kind: Job.Kind, in lane: String, by instant: Instant, limit: Int) throws -> [Job] {
        try transaction.all(Self.due, [kind.rawValue, lane, instant, limit], read: Job.init)
    }

    func written(after instant: Instant, limit: Int) throws -> [Job] {
        try transaction.all(Self.written, [instant, limit], read: Job.init)
    }

    func count(_ kind: Job.Kind) throws -> Int {
        try transaction.first("SELECT count(*) AS count FROM jobs WHERE kind = ?1", [kind.rawValue]) {
            try $0.int("count")
        }.needed()
    }

    /// Steps from each to the next, since `DISTINCT` would read every job.
    func lanes(of kind: Job.Kind) throws -> [String] {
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

    func save(_ job: Job) throws {
        try transaction.save(job)
        if job.lease == nil { transaction.notification.hasJobs = true }
    }

    func delete(_ kind: Job.Kind, for subjectID: ID) throws {
        try transaction.modify(Job.table.delete, [kind.rawValue, subjectID])
    }

    func delete(_ kind: Job.Kind, for subjectIDs: [ID]) throws {
        try transaction.forEachList(of: subjectIDs) { list, values in
            try transaction.modify(
                "DELETE FROM jobs WHERE subject_id IN (\(list)) AND kind = ?\(values.count + 1)",
                values: values + [kind.rawValue.databaseValue])
        }
    }

    func revokeLeases() throws {
        for kind in Job.Kind.allCases {
            for lane in try lanes(of: kind) {
                try transaction.modify(
                    "UPDATE jobs SET lease_id = NULL, due_at = run_at WHERE kind = ?1 AND lane = ?2 AND due_at = ?3",
                    [kind.rawValue, lane, Instant.latest])
            }
        }
    }
}

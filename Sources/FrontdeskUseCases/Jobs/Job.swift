import Domain

/// Something to do at a certain time. It is written in the transaction that causes it, and holds only an id:
/// whoever runs it reads the present state.
package struct Job: Equatable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        /// Make the next attempt at a message.
        case delivery
        /// Delete some participants of an event that has been deleted, or was never finished.
        case purge
        /// Send the reminders of a to-do that are due.
        case reminder
        /// Remind those who are booked for an event.
        case eventReminder
        /// Tell some more of an event's participants what a `Broadcast` holds.
        case broadcast
        /// Make the next occurrences of a series.
        case series
        /// Delete some of what has expired. There is one such job, with no subject.
        case sweep
    }

    /// A process's claim on a job. Only the latest claim's outcome counts.
    package struct Lease: Equatable, Sendable {
        package let id: ID
        package let expiresAt: Instant

        package init(id: ID, expiresAt: Instant) {
            self.id = id
            self.expiresAt = expiresAt
        }
    }

    package let kind: Kind
    /// There is at most one job of a kind for each subject.
    package let subjectID: ID
    /// Jobs wait only behind those of their own kind and lane. A delivery's lane is its channel.
    package let lane: String
    package var runAt: Instant
    /// What the clock showed when the job was scheduled or claimed.
    package var writtenAt: Instant
    package var lease: Lease?

    package init(
        _ kind: Kind, for subjectID: ID = .min, in lane: String = "", at runAt: Instant, writtenAt: Instant,
        lease: Lease? = nil
    ) {
        self.kind = kind
        self.subjectID = subjectID
        self.lane = lane
        self.runAt = runAt
        self.writtenAt = writtenAt
        self.lease = lease
    }

    /// When the job may next be claimed.
    package var dueAt: Instant { lease?.expiresAt ?? runAt }
}

package protocol JobReader {
    func find(_ kind: Job.Kind, for subjectID: ID) throws -> Job?
    /// Earliest first.
    func due(_ kind: Job.Kind, in lane: String, by instant: Instant, limit: Int) throws -> [Job]
    func written(after instant: Instant, limit: Int) throws -> [Job]
    func count(_ kind: Job.Kind) throws -> Int
    /// Those that hold a job.
    func lanes(of kind: Job.Kind) throws -> [String]
}

extension JobReader {
    /// Whether the job is still there, and has been neither scheduled anew nor taken over since it was claimed.
    func isHeld(_ job: Job) throws -> Bool {
        try find(job.kind, for: job.subjectID)?.lease?.id == job.lease?.id
    }
}

package protocol JobRepository: JobReader {
    /// Replaces any job of the same kind and subject.
    func save(_ job: Job) throws
    func delete(_ kind: Job.Kind, for subjectID: ID) throws
    func delete(_ kind: Job.Kind, for subjectIDs: [ID]) throws
    /// Takes away the leases that never expire, so that those jobs are due as they were before.
    func revokeLeases() throws
}

extension JobRepository {
    func save(_ jobs: [Job]) throws { for job in jobs { try save(job) } }

    /// With no time, there is no job.
    package func schedule(_ kind: Job.Kind, for subjectID: ID, at time: Instant?, writtenAt now: Instant)
        throws
    {
        guard let time else { return try delete(kind, for: subjectID) }
        try save(Job(kind, for: subjectID, at: time, writtenAt: now))
    }
}

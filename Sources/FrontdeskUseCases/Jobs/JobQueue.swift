import Domain
import FrontdeskStorage

/// What a scheduler does with the table of jobs.
package struct JobQueue: Sendable {
    /// Clocks that differ by less, as those of replicas do, have not jumped.
    private static let clockTolerance: Duration = .seconds(60)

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
        return try await context.lookUp { stored in
            guard let job = try stored.jobs.due(kind, in: lane, by: .latest, limit: 1).first else {
                return nil
            }
            let channel = kind == .delivery ? try stored.channels.state(of: lane) : nil
            return (max(job.dueAt, channel?.pausedUntil(at: now) ?? .earliest), channel?.window)
        }
    }

    package func count(_ kind: Job.Kind) async throws -> Int {
        try await context.store.read(in: .lookups) { try $0.jobs.count(kind) }
    }

    /// Makes the jobs due again that the last run gave up on or left unfinished. Among replicas, the leases of the
    /// unfinished ones expire instead.
    package func recover() async throws {
        try await context.write(.background) { try $0.stored.revokeLeases() }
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

    /// Once the clock has been set back, the jobs that were written in its future start their waits again, which
    /// would otherwise last as long as the jump.
    ///
    /// It looks at the start, and after a jump that this process has seen. Otherwise a replica whose clock is
    /// behind would keep bringing the others' jobs forward.
    package func rescheduleAfterClockJump() async throws {
        let now = context.clock.now
        guard context.latestWriteTime.load(ordering: .relaxed) > (now + Self.clockTolerance).milliseconds
        else { return }
        var hasMore = try await context.lookUp {
            try !$0.jobs.written(after: now + Self.clockTolerance, limit: 1).isEmpty
        }
        while hasMore {
            hasMore = try await context.write(.background) { records in
                let jobs = try records.stored.jobs.written(
                    after: records.now + Self.clockTolerance, limit: Records.stepSize)
                for job in jobs { try Self.reschedule(job, in: records) }
                return jobs.count == Records.stepSize
            }
        }
        try await restoreReminders()
        context.latestWriteTime.store(context.clock.now.milliseconds, ordering: .relaxed)
    }

    /// Reminders that a clock which was ahead has used up, and that now lie ahead again, are pending again.
    private func restoreReminders() async throws {
        // Claiming a job takes an id, so the last one shows how far the clock has been, even in an earlier run.
        let wasAhead = try await context.write(.background) {
            $0.stored.lastID.time > $0.now + Self.clockTolerance
        }
        guard wasAhead else { return }
        let now = context.clock.now
        try await inSteps { records, request in
            let page = try records.stored.events.list(
                EventFilter(start: DateWindow(from: now)), at: now, request)
            for var event in page.items where event.restoreReminders(at: now, zones: records.zones) {
                try records.saveUnseen(event)
            }
            return page.next
        }
        // A whole day is stored as its start in UTC, and its reminders can be up to a day later.
        let dated = ToDoFilter(
            sort: Sort(.dueDate), isCompleted: false, dueFrom: FilterBound(now - .hours(24)))
        try await inSteps { records, request in
            let page = try records.stored.toDos.list(dated, request)
            for var toDo in page.items where toDo.restoreReminders(at: now, zones: records.zones) {
                try records.saveUnseen(toDo)
            }
            return page.next
        }
    }

    /// Goes through a list with one write for each page.
    private func inSteps(_ step: @escaping @Sendable (Records, PageRequest) throws -> Cursor?)
        async throws
    {
        var cursor: Cursor?
        repeat {
            let request = PageRequest(limit: Records.stepSize, after: cursor)
            cursor = try await context.write(.background) { try step($0, request) }
        } while cursor != nil
    }

    private static func reschedule(_ old: Job, in records: Records) throws {
        let jump = old.writtenAt - records.now
        var job = old
        job.writtenAt = records.now
        job.lease = old.lease.map {
            Job.Lease(id: $0.id, expiresAt: $0.expiresAt == .latest ? .latest : $0.expiresAt - jump)
        }
        switch job.kind {
        case .delivery:
            guard var message = try records.stored.messages.find(job.subjectID) else { break }
            // A time that the sender chose is no wait, and stays.
            job.runAt = max(
                old.runAt - jump,
                message.awaitsFirstAttempt ? message.envelope.sendAt ?? .earliest : .earliest)
            guard job.runAt != old.runAt else { break }
            message.queued?.nextAttemptAt = job.runAt
            try records.update(message, ending: old)
        case .purge, .sweep, .broadcast: job.runAt = old.runAt - jump
        // Unless it has been postponed, its time follows from a date that someone chose.
        case .reminder, .eventReminder: if old.failureCount > 0 { job.runAt = records.now }
        // The occurrences that now lie ahead were in the past when it last ran.
        case .series: job.runAt = records.now
        }
        try records.stored.save(job)
    }

    package func claim(_ kind: Job.Kind, in lane: String = "", limit: Int) async throws -> [Job] {
        try await context.write(.background) { records in
            if kind == .delivery,
                try records.stored.channels.state(of: lane).pausedUntil(at: records.now) != nil
            {
                return []
            }
            return try records.stored.jobs.due(kind, in: lane, by: records.now, limit: limit).map { job in
                var job = job
                job.lease = Job.Lease(
                    id: records.newID(), expiresAt: leaseDuration.map { records.now + $0 } ?? .latest)
                job.writtenAt = records.now
                try records.stored.save(job)
                return job
            }
        }
    }
}

import Domain
import FrontdeskStorage

/// Puts right what a clock that was ahead has left in the store.
package struct ClockJumps: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// Once the clock has been set back, the jobs that were written in its future start their waits again, which
    /// would otherwise last as long as the jump.
    ///
    /// It looks at the start, and after a jump that this process has seen. Otherwise a replica whose clock is
    /// behind would keep bringing the others' jobs forward.
    package func rescheduleJobs() async throws {
        let now = context.clock.now
        guard context.latestWriteTime.load(ordering: .relaxed) > (now + Job.clockTolerance).milliseconds
        else { return }
        var hasMore = try await context.lookUp {
            try !$0.jobs.written(after: now + Job.clockTolerance, limit: 1).isEmpty
        }
        while hasMore {
            hasMore = try await context.write(.background) { records in
                let jobs = try records.stored.jobs.written(
                    after: records.now + Job.clockTolerance, limit: Records.stepSize)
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
            $0.stored.lastID.time > $0.now + Job.clockTolerance
        }
        guard wasAhead else { return }
        let now = context.clock.now
        try await context.inSteps { records, request in
            let page = try records.stored.events.list(
                EventFilter(start: DateWindow(from: now)), at: now, request)
            for var event in page.items where event.restoreReminders(at: now, zones: records.zones) {
                try records.saveUnseen(event)
            }
            return (page.next, ())
        }
        // A whole day is stored as its start in UTC, and its reminders can be up to a day later.
        let dated = ToDoFilter(
            sort: Sort(.dueDate), isCompleted: false, dueFrom: FilterBound(now - .hours(24)))
        try await context.inSteps { records, request in
            let page = try records.stored.toDos.list(dated, request)
            for var toDo in page.items where toDo.restoreReminders(at: now, zones: records.zones) {
                try records.saveUnseen(toDo)
            }
            return (page.next, ())
        }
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
        case .notices, .guestLink, .purge, .sweep, .broadcast: job.runAt = old.runAt - jump
        // Unless it has been postponed, its time follows from a date that someone chose.
        case .reminder, .eventReminder: if old.failureCount > 0 { job.runAt = records.now }
        // The occurrences that now lie ahead were in the past when it last ran.
        case .series: job.runAt = records.now
        }
        try records.stored.save(job)
    }
}

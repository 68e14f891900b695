import Domain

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

    /// Makes the jobs that the last run left unfinished due again. Among replicas, leases expire instead.
    package func recover() async throws {
        if leaseDuration == nil { try await context.write(.background) { try $0.jobs.revokeLeases() } }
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
            hasMore = try await context.write(.background) { write in
                let jobs = try write.jobs.written(
                    after: write.now + Self.clockTolerance, limit: WriteContext.stepSize)
                for job in jobs { try Self.reschedule(job, in: write) }
                return jobs.count == WriteContext.stepSize
            }
        }
        try await restoreReminders()
        context.latestWriteTime.store(context.clock.now.milliseconds, ordering: .relaxed)
    }

    /// Reminders that a clock which was ahead has used up, and that now lie ahead again, are pending again.
    private func restoreReminders() async throws {
        // Claiming a job takes an id, so the last one shows how far the clock has been, even in an earlier run.
        let wasAhead = try await context.write(.background) {
            $0.transaction.lastID.time > $0.now + Self.clockTolerance
        }
        guard wasAhead else { return }
        let now = context.clock.now
        try await inSteps { write, request in
            let page = try write.events.list(EventFilter(start: DateWindow(from: now)), at: now, request)
            for var event in page.items where event.restoreReminders(at: now, zones: write.zones) {
                try write.events.save(event)
                try write.scheduleReminders(of: [event])
            }
            return page.next
        }
        // A whole day is stored as its start in UTC, and its reminders can be up to a day later.
        let dated = ToDoFilter(
            sort: Sort(.dueDate), isCompleted: false, dueFrom: FilterBound(now - .hours(24)))
        try await inSteps { write, request in
            let page = try write.toDos.list(dated, request)
            for var toDo in page.items where toDo.restoreReminders(at: now, zones: write.zones) {
                try write.toDos.save(toDo)
                try write.scheduleReminder(of: toDo)
            }
            return page.next
        }
    }

    /// Goes through a list with one write for each page.
    private func inSteps(_ step: @escaping @Sendable (WriteContext, PageRequest) throws -> Cursor?)
        async throws
    {
        var cursor: Cursor?
        repeat {
            let request = PageRequest(limit: WriteContext.stepSize, after: cursor)
            cursor = try await context.write(.background) { try step($0, request) }
        } while cursor != nil
    }

    private static func reschedule(_ old: Job, in write: WriteContext) throws {
        let jump = old.writtenAt - write.now
        var job = old
        job.writtenAt = write.now
        job.lease = old.lease.map {
            Job.Lease(id: $0.id, expiresAt: $0.expiresAt == .latest ? .latest : $0.expiresAt - jump)
        }
        switch job.kind {
        case .delivery:
            guard var message = try write.messages.find(job.subjectID) else { break }
            // A time that the sender chose is no wait, and stays.
            job.runAt = max(
                old.runAt - jump,
                message.awaitsFirstAttempt ? message.envelope.sendAt ?? .earliest : .earliest)
            guard job.runAt != old.runAt else { break }
            message.queued?.nextAttemptAt = job.runAt
            try write.update(message, in: write.messages)
        case .purge, .sweep, .broadcast: job.runAt = old.runAt - jump
        // Its time follows from a date that someone chose.
        case .reminder, .eventReminder: break
        // The occurrences that now lie ahead were in the past when it last ran.
        case .series: job.runAt = write.now
        }
        try write.jobs.save(job)
    }

    package func claim(_ kind: Job.Kind, in lane: String = "", limit: Int) async throws -> [Job] {
        try await context.write(.background) { write in
            if kind == .delivery, try write.channels.state(of: lane).pausedUntil(at: write.now) != nil {
                return []
            }
            return try write.jobs.due(kind, in: lane, by: write.now, limit: limit).map { job in
                var job = job
                job.lease = Job.Lease(
                    id: write.newID(), expiresAt: leaseDuration.map { write.now + $0 } ?? .latest)
                job.writtenAt = write.now
                try write.jobs.save(job)
                return job
            }
        }
    }
}

import Domain
import FrontdeskStorage

/// Reads a `NoticeQueue` for its job, and carries out what it decides.
struct NoticeQueues {
    let context: UseCaseContext

    /// Cancels what is outdated, and gives what leaves now. If nothing does, the job ends here.
    ///
    /// It decides on a snapshot, away from the write lock. Whatever is queued after that waits for this job to end.
    func nextDelivery(for job: Job) async throws -> Delivery? {
        let plan = try await context.store.read(in: .changes) { [context] stored in
            try stored.jobs.isHeld(job) ? try Self.plan(for: job, in: stored, context) : nil
        }
        guard let (outdated, delivery) = plan else { return nil }
        // This comes first, so that after a crash none of them can follow its successor.
        for start in stride(from: 0, to: outdated.count, by: Notifier.stepSize) {
            try await context.run(job) { records in
                for (id, outdating) in outdated[start...].prefix(Notifier.stepSize) {
                    guard var notice = try records.stored.messages.find(id), notice.queued != nil else {
                        continue
                    }
                    notice.outdate(outdating)
                    try records.update(notice, ending: job)
                }
            }
        }
        if delivery == nil { try await context.run(job) { try Self.end(job, in: $0) } }
        return delivery
    }

    /// Replaces a job that has run with the one that its queue needs next.
    static func end(_ job: Job, in records: Records) throws {
        let queue = try records.stored.queue(job.subjectID, at: records.now)
        for notice in queue.postponed { try records.update(notice, ending: job) }
        try queue.job.map(records.stored.save) ?? records.stored.deleteJob(job.kind, for: job.subjectID)
    }

    private static func plan(for job: Job, in stored: Transaction, _ context: UseCaseContext) throws -> (
        outdated: [(ID, Outdating)], delivery: Delivery?
    ) {
        let queue = try stored.queue(job.subjectID, at: context.clock.now)
        var bookings: [ID: Booking] = [:]
        for id in queue.bookingIDs { bookings[id] = try stored.participants.booking(id) }
        let isEmail = context.notices.channels[job.channel]?.kind == .email
        let turn = queue.nextTurn(bookings: bookings, combining: isEmail)

        let writer = context.notices.writer
        let leaving = try turn.leaving.map { notice in
            guard let booking = notice.cause.flatMap({ bookings[$0.id] }) else { return notice }
            let otherCount = try stored.otherCount(for: booking, notice.notice.trigger)
            return writer.updated(notice, for: booking, otherCount: otherCount, zones: context.zones)
        }
        let entries = isEmail ? writer.calendarEntries(for: leaving, bookings: bookings) : []
        return (
            turn.outdated.sorted { $0.key < $1.key },
            leaving.first.map { Delivery($0, with: Array(leaving.dropFirst()), calendarEntries: entries) }
        )
    }
}

extension Transaction {
    fileprivate func queue(_ id: ID, at now: Instant) throws -> NoticeQueue {
        let notices = try messages.notices(inQueue: id)
        guard !notices.isEmpty else { return NoticeQueue([], counted: [], broadcastingSince: nil, at: now) }
        return try NoticeQueue(
            notices, counted: messages.countedTimes(inQueue: id, within: NoticeQueue.countedSpan(at: now)),
            broadcastingSince: jobs.broadcastingSince(), at: now)
    }
}

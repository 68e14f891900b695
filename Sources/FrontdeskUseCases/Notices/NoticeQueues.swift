import Domain
import FrontdeskStorage

/// Reads a `NoticeQueue` for its job, and carries out what it decides.
struct NoticeQueues {
    private struct Snapshot {
        let queue: NoticeQueue
        var bookings: [ID: Booking] = [:]
        /// By the id of the notice.
        var otherCounts: [ID: Int] = [:]

        /// `nil` if the job has been taken over.
        init?(of job: Job, in stored: Transaction, at now: Instant) throws {
            guard try stored.jobs.isHeld(job) else { return nil }
            queue = try stored.queue(job.subjectID, at: now)
            for notice in queue.notices {
                guard let id = notice.cause?.id,
                    let booking = try bookings[id] ?? stored.participants.booking(id)
                else { continue }
                bookings[id] = booking
                otherCounts[notice.id] = try stored.otherCount(for: booking, notice.notice.trigger)
            }
        }
    }

    let context: UseCaseContext

    /// Cancels what is outdated, and gives what leaves now. If nothing does, the job ends here.
    ///
    /// It decides on a snapshot, away from the write lock. Whatever is queued after that waits for this job to end.
    func nextDelivery(for job: Job) async throws -> Delivery? {
        guard
            let snapshot = try await context.store.read(
                in: .changes, { try Snapshot(of: job, in: $0, at: context.clock.now) })
        else { return nil }
        let isEmail = context.notices.channels[job.channel]?.kind == .email
        let turn = snapshot.queue.nextTurn(bookings: snapshot.bookings, combining: isEmail)
        let outdated = turn.outdated.sorted { $0.key < $1.key }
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
        guard let delivery = delivery(of: turn.leaving, from: snapshot, isEmail: isEmail) else {
            try await context.run(job) { try Self.end(job, in: $0) }
            return nil
        }
        return delivery
    }

    /// Replaces a job that has run with the one that its queue needs next.
    static func end(_ job: Job, in records: Records) throws {
        let queue = try records.stored.queue(job.subjectID, at: records.now)
        for notice in queue.postponed { try records.update(notice, ending: job) }
        try queue.job.map(records.stored.save) ?? records.stored.deleteJob(job.kind, for: job.subjectID)
    }

    private func delivery(of notices: [Message], from snapshot: Snapshot, isEmail: Bool) -> Delivery? {
        let writer = context.notices.writer
        let updated = notices.map { notice in
            guard let booking = notice.cause.flatMap({ snapshot.bookings[$0.id] }) else { return notice }
            return writer.updated(
                notice, for: booking, otherCount: snapshot.otherCounts[notice.id] ?? 0, zones: context.zones,
                at: context.clock.now)
        }
        let entries = isEmail ? writer.calendarEntries(for: updated, bookings: snapshot.bookings) : []
        return updated.first.map { Delivery($0, with: Array(updated.dropFirst()), calendarEntries: entries) }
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

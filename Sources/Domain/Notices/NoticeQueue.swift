/// The notices that wait for one mailbox, and the rule for which of them leave next.
///
/// A queue has one job, so its notices leave one attempt after the other, on whichever replica. A webhook gets each
/// notice by itself, so there every booking has a queue of its own.
package struct NoticeQueue: Sendable {
    /// What the queue's job does now.
    package struct Turn: Equatable, Sendable {
        package fileprivate(set) var outdated: [ID: Outdating] = [:]
        /// They go in one attempt, in this order.
        package fileprivate(set) var leaving: [Message] = []
    }

    /// How many e-mails guests' own writes may send to one mailbox in an hour.
    package static let hourlyLimit: Int = 10
    /// It holds a year of a daily class.
    package static let mostInOneEmail: Int = 500

    package let notices: [Message]
    /// When guests' writes may send the mailbox its next e-mail.
    private let limitEndsAt: Instant
    private let broadcastingSince: Instant
    private let now: Instant

    /// - Parameter notices: Oldest first.
    /// - Parameter counted: When the e-mails left that count towards the limit, within `countedSpan`.
    /// - Parameter broadcastingSince: The start of the oldest broadcast that is still making notices. Those made
    ///   since then wait for the rest, so that one change is one e-mail.
    package init(_ notices: [Message], counted: [Instant], broadcastingSince: Instant?, at now: Instant) {
        self.notices = notices
        let oldestThatCounts = counted.sorted(by: >).dropFirst(Self.hourlyLimit - 1).first
        limitEndsAt = oldestThatCounts.map { min($0, now) + .hours(1) } ?? .earliest
        self.broadcastingSince = broadcastingSince ?? .latest
        self.now = now
    }

    /// It reaches ahead, so that a clock which is set back a little lifts no limit.
    package static func countedSpan(at now: Instant) -> Range<Instant> {
        now - .hours(1) + .milliseconds(1)..<now + .hours(1)
    }

    /// The job's time is the only timer: whatever waits for a retry is ready once the job runs.
    /// - Parameter bookings: As they are now. One that is gone is left out.
    /// - Parameter combining: Whether the channel takes several notices as one e-mail.
    package func nextTurn(bookings: [ID: Booking], combining: Bool) -> Turn {
        var turn = Turn()
        let histories = Dictionary(grouping: notices, by: \.cause?.id)
        for notice in notices {
            turn.outdated[notice.id] = notice.outdating(
                among: histories[notice.cause?.id] ?? [], booking: notice.cause.flatMap { bookings[$0.id] },
                at: now)
        }
        // What replaces an answer is as urgent as that was.
        let answered = Set(notices.filter(\.isAnswer).map(\.cause?.id))
        let ready = notices.filter { notice in
            turn.outdated[notice.id] == nil && notice.envelope.sendAt ?? now <= now
                && (answered.contains(notice.cause?.id) || !awaitsBroadcast(notice))
        }
        let ranked =
            ready.filter { answered.contains($0.cause?.id) }
            + ready.filter { !answered.contains($0.cause?.id) }
        let allowed = ranked.filter { limitEnd(for: $0) <= now }
        guard let lead = allowed.first(where: { retryTime(of: $0) <= now }) ?? allowed.first else {
            return turn
        }
        // Those that the limit holds back go along, since that makes no further e-mail.
        turn.leaving =
            combining
            ? Array(
                ranked.filter { $0.envelope.to?.emailKey == lead.envelope.to?.emailKey }.prefix(
                    Self.mostInOneEmail))
            : Array(ready.filter { $0.cause?.id == lead.cause?.id }.prefix(1))
        return turn
    }

    /// The job that the queue needs, or `nil` if it is empty.
    package var job: Job? {
        let soonest = notices.min { dueTime(of: $0) < dueTime(of: $1) }
        let dueAnswer = notices.first { $0.isAnswer && dueTime(of: $0) <= now }
        return (dueAnswer ?? soonest).flatMap { $0.queueJob(at: dueTime(of: $0), writtenAt: now) }
    }

    /// The notices that wait for the hourly limit and do not show that yet, with their new times.
    package var postponed: [Message] {
        notices.filter { limitEnd(for: $0) > max($0.queued?.nextAttemptAt ?? now, now) }.map { notice in
            var notice = notice
            notice.queued?.nextAttemptAt = limitEndsAt
            return notice
        }
    }

    private func dueTime(of notice: Message) -> Instant {
        max(
            retryTime(of: notice), limitEnd(for: notice), notice.envelope.sendAt ?? .earliest,
            awaitsBroadcast(notice) ? broadcastingSince : .earliest)
    }

    /// No wait is longer than an hour, so a later time comes from a clock that has since been set back.
    private func retryTime(of notice: Message) -> Instant {
        guard let entry = notice.queued else { return now }
        return notice.awaitsFirstAttempt
            ? min(entry.since, now) : min(entry.nextAttemptAt, now + RetrySchedule.longestRetryAfter)
    }

    private func limitEnd(for notice: Message) -> Instant {
        notice.notice.trigger == .guest ? limitEndsAt : .earliest
    }

    private func awaitsBroadcast(_ notice: Message) -> Bool {
        notice.notice.trigger == .broadcast && notice.metadata.createdAt >= broadcastingSince
    }
}

extension Message {
    /// The id of the queue that a notice waits in, or in whose hourly limit it counts.
    ///
    /// It is a version 8 UUID of the key's FNV-1a hash. Two keys with one hash would only share their turns and their
    /// limit. Ids are stored, so a change needs a migration.
    package var queueID: ID? {
        guard let cause, isNotice, queued?.isForInbox == false || notice.isCounted else { return nil }
        let key = queued?.isForMailbox == false ? cause.id.description : envelope.to?.mailboxKey ?? ""
        let hash = "\(envelope.channel) \(key)".utf8.reduce(
            0x6C62_272E_07BB_0142_62B8_2175_6295_C58D as UInt128
        ) {
            ($0 ^ UInt128($1)) &* (1 << 88 + 0x13B)
        }
        return ID(bits: hash & ~(0xF << 76) | 8 << 76)
    }

    func queueJob(at time: Instant, writtenAt: Instant) -> Job? {
        queueID.map { id in
            let lane = isAnswer ? Job.laneOfAnswers(in: envelope.channel) : envelope.channel
            return Job(.notices, for: id, in: lane, at: time, writtenAt: writtenAt)
        }
    }

    /// Whether someone is likely to be waiting for it.
    fileprivate var isAnswer: Bool { notice.trigger != .broadcast }
}

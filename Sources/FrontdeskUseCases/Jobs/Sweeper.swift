import Domain

/// Deletes what has expired: changes, idempotency keys, and messages and guests if the operator has said when.
package struct Sweeper: Sendable {
    private static let interval: Duration = .seconds(60)
    private static let bookmarkInterval: Duration = .seconds(600)

    private let context: UseCaseContext
    private let messageLifetime: Duration?
    private let guestLifetime: Duration?

    package init(context: UseCaseContext, messageLifetime: Duration? = nil, guestLifetime: Duration? = nil) {
        self.context = context
        self.messageLifetime = messageLifetime
        self.guestLifetime = guestLifetime
    }

    /// Deletes a little of what has expired, sees that the log ends in a recent position, and schedules the next step.
    package func step() async throws {
        try await context.write(.background) { write in
            let steadyNow = context.clock.steadyNow
            let deleted = try max(
                Self.sweepChangeLog(write), Self.sweepKeys(write), sweepMessages(at: steadyNow, write))
            let hasMore =
                try guestLifetime.map { try write.forgetSomeGuests(before: steadyNow - $0) } == true
                || deleted == WriteContext.stepSize
            if !hasMore { write.transaction.eraseOldPages() }
            let next = hasMore ? write.now : write.now + Self.interval
            try write.jobs.save(Job(.sweep, at: next, writtenAt: write.now))
        }
    }

    private func sweepMessages(at now: Instant, _ write: WriteContext) throws -> Int {
        guard let messageLifetime else { return 0 }
        let expired = try write.messages.finished(
            before: now - messageLifetime, limit: WriteContext.stepSize)
        try write.delete(expired, from: write.messages)
        return expired.count
    }

    private static func sweepChangeLog(_ write: WriteContext) throws -> Int {
        let log = write.transaction.changeLog
        let recent = (write.now - bookmarkInterval)...(write.now + bookmarkInterval)
        if try log.latest().map({ !recent.contains($0.loggedAt) }) ?? true {
            try log.append(nil, at: write.now)
        }
        // An entry from a clock that was ahead is at least as old as the next one that is not from the future.
        func isExpired(_ entry: ChangeLogEntry) -> Bool { write.now - entry.loggedAt > Change.lifetime }
        var next: ChangeLogEntry?
        // Only a prefix goes, so that whatever follows an entry is still there. Its last entry stays as well,
        // for the readers that are connected and have seen nothing since.
        let expired = try log.entries(from: 0, limit: WriteContext.stepSize + 1).prefix { entry in
            guard entry.loggedAt > recent.upperBound else { return isExpired(entry) }
            if (next?.position ?? .min) < entry.position {
                next = try log.first(after: entry.position, loggedBy: recent.upperBound)
            }
            return next.map(isExpired) ?? false
        }.dropLast()
        if let last = expired.last { try log.delete(through: last.position) }
        return expired.count
    }

    /// A key from a clock that was far ahead may still be in use, so its lifetime starts again.
    private static func sweepKeys(_ write: WriteContext) throws -> Int {
        let keys = write.transaction.idempotencyKeys
        let limit = WriteContext.stepSize
        let expired = try keys.created(in: .earliest..<write.now - IdempotencyKey.lifetime, limit: limit)
        for record in expired { try keys.delete(named: record.key.qualifiedName) }
        let early = try keys.created(in: write.now + IdempotencyKey.lifetime ..< .latest, limit: limit)
        for record in early {
            try keys.save(
                IdempotencyRecord(key: record.key, resourceID: record.resourceID, createdAt: write.now))
        }
        return max(expired.count, early.count)
    }
}

import Domain
import FrontdeskStorage

/// Deletes what has expired: changes, idempotency keys, and messages and guests if the settings say when.
package struct Sweeper: Sendable {
    private static let interval: Duration = .seconds(60)
    private static let bookmarkInterval: Duration = .seconds(600)

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func schedule() async throws {
        try await context.write(.background) { try $0.schedule(.sweep, at: $0.now) }
    }

    /// Deletes a little of what has expired, sees that the log ends in a recent position, and schedules the next step.
    package func step() async throws {
        let start = context.clock.now
        let steadyNow = context.clock.steadyNow
        let guestsBefore = context.desk.settings.guestLifetime.map { steadyNow - $0 }
        let leftovers = try await context.store.read { stored in
            try guestsBefore.map { try Erasure.Leftovers(before: $0, in: stored) }
        }
        try await context.write(.background) { records in
            let erasure = Erasure(records: records)
            let deleted = try max(
                Self.sweepChangeLog(records), Self.sweepKeys(records), sweepMessages(at: steadyNow, records))
            let hasMore =
                try guestsBefore.map(erasure.forgetSomeGuests) == true
                || leftovers.map(erasure.forget) == true
                || deleted == Records.stepSize
            if !hasMore { records.stored.eraseOldPages() }
            let next = hasMore ? records.now : min(start, records.now) + Self.interval
            try records.schedule(.sweep, at: next)
        }
    }

    private func sweepMessages(at now: Instant, _ records: Records) throws -> Int {
        guard let messageLifetime = context.desk.settings.messageLifetime else { return 0 }
        let expired = try records.stored.messages.finished(
            before: now - messageLifetime, limit: Records.stepSize)
        try records.delete(expired)
        return expired.count
    }

    private static func sweepChangeLog(_ records: Records) throws -> Int {
        let log = records.stored.changeLog
        let recent = (records.now - bookmarkInterval)...(records.now + bookmarkInterval)
        if try log.latest().map({ !recent.contains($0.loggedAt) }) ?? true {
            try records.stored.log(nil, at: records.now)
        }
        // An entry from a clock that was ahead is at least as old as the next one that is not from the future.
        func isExpired(_ entry: ChangeLogEntry) -> Bool { records.now - entry.loggedAt > Change.lifetime }
        var next: ChangeLogEntry?
        // Only a prefix goes, so that whatever follows an entry is still there. Its last entry stays as well,
        // for the readers that are connected and have seen nothing since.
        let expired = try log.entries(from: 0, limit: Records.stepSize + 1).prefix { entry in
            guard entry.loggedAt > recent.upperBound else { return isExpired(entry) }
            if (next?.position ?? .min) < entry.position {
                next = try log.first(after: entry.position, loggedBy: recent.upperBound)
            }
            return next.map(isExpired) ?? false
        }.dropLast()
        if let last = expired.last { try records.stored.deleteChanges(through: last.position) }
        return expired.count
    }

    /// A key from a clock that was far ahead may still be in use, so its lifetime starts again.
    private static func sweepKeys(_ records: Records) throws -> Int {
        let keys = records.stored.idempotencyKeys
        let limit = Records.stepSize
        let expired = try keys.created(in: .earliest..<records.now - IdempotencyKey.lifetime, limit: limit)
        for record in expired { try records.stored.deleteIdempotencyKey(named: record.key.qualifiedName) }
        let early = try keys.created(in: records.now + IdempotencyKey.lifetime ..< .latest, limit: limit)
        for record in early {
            try records.stored.save(
                IdempotencyRecord(key: record.key, resourceID: record.resourceID, createdAt: records.now))
        }
        return max(expired.count, early.count)
    }
}

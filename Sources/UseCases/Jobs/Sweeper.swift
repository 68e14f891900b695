import Domain

/// Keeps the change log and the idempotency keys from growing.
package struct Sweeper: Sendable {
    private static let interval: Duration = .seconds(60)
    private static let bookmarkInterval: Duration = .seconds(600)

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// Deletes a little of what has expired, sees that the log ends in a recent position, and schedules the next step.
    package func step() async throws {
        try await context.write(.background) { write in
            let deleted = try max(Self.sweepChangeLog(write), Self.sweepKeys(write))
            let next = deleted == WriteContext.stepSize ? write.now : write.now + Self.interval
            try write.jobs.save(Job(.sweep, at: next, writtenAt: write.now))
        }
    }

    private static func sweepChangeLog(_ write: WriteContext) throws -> Int {
        // An entry from a clock that was far ahead counts as old, or it would keep all that follow it.
        func distance(_ entry: ChangeLogEntry) -> Duration {
            max(write.now - entry.loggedAt, entry.loggedAt - write.now)
        }
        let log = write.transaction.changeLog
        if try log.latest().map({ distance($0) >= bookmarkInterval }) ?? true {
            try log.append(nil, at: write.now)
        }
        // Only a prefix goes, so that whatever follows an entry is still there. Its last entry stays as well,
        // for the readers that are connected and have seen nothing since.
        let expired = try log.entries(from: 0, limit: WriteContext.stepSize + 1)
            .prefix { distance($0) > Change.lifetime }.dropLast()
        if let last = expired.last { try log.delete(through: last.position) }
        return expired.count
    }

    /// A key from a clock that was far ahead may still be in use, so its lifetime starts again.
    private static func sweepKeys(_ write: WriteContext) throws -> Int {
        let (keys, limit) = (write.transaction.idempotencyKeys, WriteContext.stepSize)
        let expired = try keys.created(in: .earliest..<write.now - IdempotencyKey.lifetime, limit: limit)
        for record in expired { try keys.delete(named: record.key.name) }
        let early = try keys.created(in: write.now + IdempotencyKey.lifetime ..< .latest, limit: limit)
        for record in early {
            try keys.save(
                IdempotencyRecord(key: record.key, resourceID: record.resourceID, createdAt: write.now))
        }
        return max(expired.count, early.count)
    }
}

import Domain

/// Keeps the change log and the idempotency keys from growing.
package struct Sweeper: Sendable {
    private static let stepSize: Int = 500
    private static let interval: Duration = .seconds(60)
    private static let bookmarkInterval: Duration = .seconds(600)

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// Deletes a little of what has expired, sees that the log ends in a recent position, and schedules the next step.
    package func step() async throws {
        try await context.write { write in
            let deleted = try max(Self.sweepChangeLog(write), Self.sweepKeys(write))
            try write.jobs.save(
                Job(.sweep, at: deleted == Self.stepSize ? write.now : write.now + Self.interval))
        }
    }

    private static func sweepChangeLog(_ write: WriteContext) throws -> Int {
        let log = write.transaction.changeLog
        if try log.latest().map({ write.now - $0.loggedAt >= bookmarkInterval }) ?? true {
            try log.append(nil, at: write.now)
        }
        // Only a prefix goes, so that whatever follows an entry is still there. Its last entry stays as well,
        // for the readers that are connected and have seen nothing since.
        let expired = try log.entries(from: 0, limit: stepSize + 1)
            .prefix { write.now - $0.loggedAt > Change.lifetime }.dropLast()
        if let last = expired.last { try log.delete(through: last.position) }
        return expired.count
    }

    private static func sweepKeys(_ write: WriteContext) throws -> Int {
        try write.transaction.idempotencyKeys.delete(
            before: write.now - IdempotencyKey.lifetime, limit: stepSize)
    }
}

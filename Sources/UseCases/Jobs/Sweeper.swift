import Domain

/// Keeps the change log and the idempotency keys from growing.
package struct Sweeper: Sendable {
    private static let sweepSize = 500
    private static let bookmarkInterval: Duration = .seconds(600)

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// Deletes what has expired, in steps small enough to let other writes through, and sees that the
    /// log ends in a recent position.
    package func sweep(atMostSteps limit: Int = .max) async throws {
        for _ in 0..<limit {
            guard !Task.isCancelled, try await context.write(Self.sweepOneStep) else { return }
        }
    }

    private static func sweepOneStep(_ write: WriteContext) throws -> Bool {
        if try write.transaction.changeLog.latest().map({ write.now - $0.loggedAt >= bookmarkInterval })
            ?? true
        {
            try write.transaction.changeLog.append(nil, at: write.now)
        }
        // Only a prefix goes, so that whatever follows an entry is still there. Its last entry stays as well,
        // for the readers that are connected and have seen nothing since.
        let expired = try write.transaction.changeLog.entries(from: 0, limit: sweepSize + 1)
            .prefix { write.now - $0.loggedAt > Change.lifetime }.dropLast()
        if let last = expired.last { try write.transaction.changeLog.delete(through: last.position) }
        let receipts = try write.transaction.idempotencyKeys.delete(
            before: write.now - IdempotencyKey.lifetime, limit: sweepSize)
        return max(expired.count, receipts) == sweepSize
    }
}

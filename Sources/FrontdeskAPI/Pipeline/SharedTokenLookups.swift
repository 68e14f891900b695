import Domain
import FrontdeskUseCases
import Synchronization

/// Lets requests with one secret share a question to the database, where each would cost a round trip.
///
/// A request joins only a lookup that has yet to start. So it never gets an answer from before it arrived, and a
/// token that another replica has deleted is refused at once.
final class SharedTokenLookups: Sendable {
    private struct Lookup {
        let task: Task<Token?, any Error>
        var hasStarted: Bool = false
    }

    private let tokens: Tokens
    /// The latest lookup of each secret, until it ends. It starts when the one before it has ended.
    private let latest: Mutex<[String: Lookup]> = Mutex([:])

    init(_ tokens: Tokens) { self.tokens = tokens }

    func authenticate(_ secret: String) async throws -> Token? {
        let task = latest.withLock { latest in
            let previous = latest[secret]
            if let previous, !previous.hasStarted { return previous.task }
            let task = Task { try await self.lookUp(secret, after: previous?.task) }
            latest[secret] = Lookup(task: task)
            return task
        }
        return try await task.value
    }

    private func lookUp(_ secret: String, after previous: Task<Token?, any Error>?) async throws -> Token? {
        _ = await previous?.result
        latest.withLock { $0[secret]?.hasStarted = true }
        defer { latest.withLock { if $0[secret]?.hasStarted == true { $0[secret] = nil } } }
        return try await tokens.authenticate(secret)
    }
}

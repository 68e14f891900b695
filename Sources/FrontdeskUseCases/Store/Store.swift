import Domain

/// Where everything is kept. A closure is synchronous, so nothing can wait for a network inside one.
///
/// Each way to read has a lane of its own, so a slow list delays only other lists.
package protocol Store: Sendable {
    /// Reads one row through an index, on the caller's thread. Where that would mean waiting, it does nothing.
    func lookUpInline(_ body: (any ReadTransaction) throws -> Void) throws

    /// Reads one row through an index, away from the caller's thread.
    func lookUp<Value: Sendable>(
        _ body: @escaping @Sendable (any ReadTransaction) throws -> Value
    ) async throws -> Value

    /// Reads a batch of the change log with its resources, from one snapshot.
    func readChanges<Value: Sendable>(
        _ body: @escaping @Sendable (any ReadTransaction) throws -> Value
    ) async throws -> Value

    /// Reads any amount, from one snapshot.
    func read<Value: Sendable>(
        until limit: ReadLimit, _ body: @escaping @Sendable (any ReadTransaction) throws -> Value
    ) async throws -> Value

    /// Runs `body` alone among writes, and returns once its effect is durable. If it throws, it has none.
    /// It may be run again, after an earlier run was undone.
    func write<Value: Sendable>(
        _ priority: WritePriority, _ body: @escaping @Sendable (any WriteTransaction) throws -> Value
    ) async throws -> Value

    /// Throws unless a write could commit now.
    func checkWritable(at now: Instant) async throws

    var signals: StoreSignals { get }
}

package enum WritePriority: Sendable {
    case normal
    /// For jobs and for steps of long work. Each commit takes only a few, after the normal writes.
    case background
}

extension Store {
    package func write<Value: Sendable>(_ body: @escaping @Sendable (any WriteTransaction) throws -> Value)
        async throws -> Value
    {
        try await write(.normal, body)
    }

    package func read<Value: Sendable>(_ body: @escaping @Sendable (any ReadTransaction) throws -> Value)
        async throws -> Value
    {
        try await read(until: .none, body)
    }
}

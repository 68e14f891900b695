import Domain

/// Where everything is kept. A closure is synchronous, so nothing can wait for a network inside one.
package protocol Store: Sendable {
    /// Reads one row through an index, on the caller's thread. Where that would mean waiting, it does nothing.
    func lookUpInline(_ body: (Transaction) throws -> Void) throws

    /// Reads away from the caller's thread. Outside the lane of lookups, all that `body` reads is one snapshot.
    func read<Value: Sendable>(
        in lane: ReadLane, until limit: ReadLimit,
        _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value

    /// Runs `body` alone among writes, and returns once its effect is durable. If it throws, it has none.
    /// It may be run again, after an earlier run was undone.
    func write<Value: Sendable>(
        _ priority: WritePriority, _ body: @escaping @Sendable (WriteTransaction) throws -> Value
    ) async throws -> Value

    /// Throws unless a write could commit now.
    func checkWritable(at now: Instant) async throws

    var signals: StoreSignals { get }
}

/// Each lane has connections of its own, so a read waits only behind others of its kind.
package enum ReadLane: CaseIterable, Sendable {
    /// For one row through an index.
    case lookups
    /// For a batch of the change log with its resources, or a queue of notices with its bookings.
    case changes
    /// For any amount.
    case lists
    /// For whatever a caller with no token asks for.
    case guests
}

package enum WritePriority: Sendable {
    case normal
    /// For jobs and for steps of long work. Each commit takes only a few, after the normal writes.
    case background
}

extension Store {
    package func write<Value: Sendable>(_ body: @escaping @Sendable (WriteTransaction) throws -> Value)
        async throws -> Value
    {
        try await write(.normal, body)
    }

    package func read<Value: Sendable>(
        in lane: ReadLane = .lists, _ body: @escaping @Sendable (Transaction) throws -> Value
    ) async throws -> Value {
        try await read(in: lane, until: .none, body)
    }
}

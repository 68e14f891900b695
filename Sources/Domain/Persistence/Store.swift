/// Where everything is kept. A closure is synchronous, so nothing can wait for a network inside one.
package protocol Store: Sendable {
    /// Reads one row through an index, on the caller's thread. Where that would mean waiting, it does nothing.
    func lookUpInline(_ body: (any Transaction) throws -> Void) throws

    /// Reads one row through an index, away from the caller's thread.
    func lookUp<Value: Sendable>(
        _ body: @escaping @Sendable (any Transaction) throws -> Value
    ) async throws -> Value

    /// Reads any amount, from one snapshot, away from the caller's thread.
    func read<Value: Sendable>(
        _ body: @escaping @Sendable (any Transaction) throws -> Value
    ) async throws -> Value

    /// Runs `body` alone among writes, and returns once its effect is durable. If it throws, it has none.
    /// It may be run again, after an earlier run was undone.
    func write<Value: Sendable>(
        _ body: @escaping @Sendable (any Transaction) throws -> Value
    ) async throws -> Value

    /// Fires after a commit that logged a change. The delivery worker and the sandbox fire it for their own
    /// states too, so that one wait covers all three. A shutdown closes it, which ends every such wait.
    var changes: Signal { get }
}

/// The repositories, inside one transaction.
package protocol Transaction: AnyObject, MessageRepository, ToDoRepository, EventRepository, ChangeRepository,
    ReceiptRepository
{
    /// The greatest id that has ever been stored. Only a write can use it.
    var lastID: ID { get set }

    /// Deletes every resource, receipt and change.
    func deleteEverything() throws
}

/// The store could not do its part, through no fault of the request.
package enum StorageFailure: Error, Equatable {
    case full
    /// The cause is for the operator, not the client.
    case unavailable(cause: String)
    case overloaded
}

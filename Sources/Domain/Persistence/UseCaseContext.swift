/// The world as the use cases see it.
package struct UseCaseContext: Sendable {
    package let store: any Store
    package let clock: any WallClock
    private let ids: IDGenerator

    package init(store: any Store, clock: any WallClock, ids: IDGenerator) {
        self.store = store
        self.clock = clock
        self.ids = ids
    }

    /// Reads one row, without changing threads if the store allows.
    func lookUp<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws
        -> Value
    {
        var found: Value?
        try store.lookUpInline { found = try body($0) }
        if let found { return found }
        return try await store.lookUp(body)
    }

    /// The clock is read inside the transaction, so that a write that had to queue decides on the time
    /// at which it runs.
    func write<Value: Sendable>(_ body: @escaping @Sendable (WriteContext) throws -> Value) async throws
        -> Value
    {
        try await store.write { [clock, ids] in try body(WriteContext(stored: $0, now: clock.now, ids: ids)) }
    }
}

/// One write in progress: the steps that all use cases share.
struct WriteContext {
    let stored: any Transaction
    let now: Instant
    fileprivate let ids: IDGenerator

    func newID() -> ID {
        stored.lastID = ids.id(at: now, after: stored.lastID)
        return stored.lastID
    }

    func newMetadata() -> Metadata { Metadata(id: newID(), createdAt: now, updatedAt: now, version: 1) }

    /// The resource, if it exists and is at a revision that the client expects.
    func checked<Found: Resource>(_ resource: Found?, _ conditions: Conditions) throws -> Found {
        let resource = try resource.found()
        guard conditions.allowsRevision?(resource.revision(at: now)) ?? true else {
            throw Refusal.preconditionFailed
        }
        return resource
    }

    func create<New: Resource>(_ resource: New, with save: (New) throws -> Void) throws -> New {
        try save(resource)
        try log(.created, resource)
        return resource
    }

    @discardableResult
    func update<Edited: Resource>(_ resource: Edited, with save: (Edited) throws -> Void) throws -> Edited {
        var resource = resource
        resource.metadata = resource.metadata.updated(at: now)
        try save(resource)
        try log(.updated, resource)
        return resource
    }

    func delete<Old: Resource>(_ resource: Old, with delete: (ID) throws -> Void) throws {
        try delete(resource.id)
        try log(.deleted, resource)
    }

    /// Does `work`, unless its idempotency key shows it done: then finds what it made, as that is now.
    func once<Made: Resource>(
        _ conditions: Conditions, find: (ID) throws -> Made?, work: () throws -> Made
    ) throws -> Made {
        guard let key = conditions.idempotencyKey else { return try work() }
        if let receipt = try stored.receipt(named: key.name),
            now - receipt.createdAt <= IdempotencyKey.lifetime
        {
            guard receipt.key == key else { throw Refusal.idempotencyKeyReused }
            return try find(receipt.resourceID).found()
        }
        let made = try work()
        try stored.save(IdempotencyRecord(key: key, resourceID: made.id, createdAt: now))
        return made
    }

    private func log<Changed: Resource>(_ action: Change.Action, _ resource: Changed) throws {
        try stored.log(Change(kind: Changed.kind, action: action, resourceID: resource.id), at: now)
    }
}

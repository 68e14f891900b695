import Domain

/// One write in progress: the steps that all use cases share.
struct WriteContext {
    /// Work on more rows than this is done in several writes, so that others get their turn in between.
    static let stepSize: Int = 100

    let transaction: any WriteTransaction
    let now: Instant
    let zones: Zones
    let notices: Notices?
    let ids: IDGenerator

    var messages: any MessageRepository { transaction.messages }
    var toDos: any ToDoRepository { transaction.toDos }
    var events: any EventRepository { transaction.events }
    var participants: any ParticipantRepository { transaction.participants }
    var series: any SeriesRepository { transaction.series }
    var broadcasts: any BroadcastRepository { transaction.broadcasts }
    var tokens: any TokenRepository { transaction.tokens }
    var channels: any ChannelRepository { transaction.channels }
    var jobs: any JobRepository { transaction.jobs }

    func newID() -> ID {
        transaction.lastID = ids.id(at: now, after: transaction.lastID)
        return transaction.lastID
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

    func create<Item>(_ resource: Item, in repository: some ResourceRepository<Item>) throws -> Item {
        try repository.insert(resource)
        try log(.created, resource)
        return resource
    }

    @discardableResult
    func update<Item>(_ resource: Item, in repository: some ResourceRepository<Item>) throws -> Item {
        var resource = resource
        resource.metadata = resource.metadata.updated(at: now)
        try repository.save(resource)
        try log(.updated, resource)
        return resource
    }

    func delete<Item>(_ resource: Item, from repository: some ResourceRepository<Item>) throws {
        try repository.delete(resource.id)
        try log(.deleted, resource)
    }

    // These do the same for many, in a few statements.

    func create<Item>(_ resources: [Item], in repository: some ResourceRepository<Item>) throws {
        for resource in resources { try repository.insert(resource) }
        for resource in resources { try log(.created, resource) }
    }

    func delete<Item>(_ resources: [Item], from repository: some BatchRepository<Item>) throws {
        try repository.delete(resources.map(\.id))
        for resource in resources { try log(.deleted, resource) }
    }

    /// Does `work`, unless its idempotency key shows it done: then finds what it made, as that is now.
    func once<Made: Resource>(
        _ conditions: Conditions, find: (ID) throws -> Made?, work: () throws -> Made
    ) throws -> Made {
        if let earlier = try repeated(conditions, find: find) { return earlier }
        let made = try work()
        if let key = conditions.idempotencyKey {
            try transaction.idempotencyKeys.save(
                IdempotencyRecord(key: key, resourceID: made.id, createdAt: now))
        }
        return made
    }

    /// What this request has made already, if it is a repeat.
    func repeated<Made: Resource>(_ conditions: Conditions, find: (ID) throws -> Made?) throws -> Made? {
        guard let key = conditions.idempotencyKey,
            let record = try transaction.idempotencyKeys.find(named: key.qualifiedName),
            now - record.createdAt <= IdempotencyKey.lifetime
        else { return nil }
        guard record.key == key else { throw Refusal.idempotencyKeyReused }
        return try find(record.resourceID).found()
    }

    private func log(_ action: Change.Action, _ resource: some Resource) throws {
        try transaction.changeLog.append(resource.change(action), at: now)
    }
}

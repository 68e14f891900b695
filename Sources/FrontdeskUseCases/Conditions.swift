import Domain
import FrontdeskStorage

/// What a client asks to hold before its write takes effect.
package struct Conditions: Sendable {
    /// Whether the write may go ahead on a resource at this revision.
    package var allowsRevision: (@Sendable (String) -> Bool)?
    package var idempotencyKey: IdempotencyKey?

    package init(allowsRevision: (@Sendable (String) -> Bool)? = nil, idempotencyKey: IdempotencyKey? = nil) {
        self.allowsRevision = allowsRevision
        self.idempotencyKey = idempotencyKey
    }

    /// The resource, if it exists and is at a revision that the client expects.
    func check<Found: Resource>(_ resource: Found?, at now: Instant) throws -> Found {
        let resource = try resource.found()
        try check(revision: resource.revision(at: now))
        return resource
    }

    func check(revision: @autoclosure () -> String) throws {
        guard allowsRevision?(revision()) ?? true else { throw Refusal.preconditionFailed }
    }

    /// Does `work`, unless the idempotency key shows it done. Then it finds what that made, as it is now.
    func once<Made: Resource>(in records: Records, find: (ID) throws -> Made?, work: () throws -> Made) throws
        -> Made
    {
        if let earlier = try earlierResult(in: records, find: find) { return earlier }
        let made = try work()
        try record(made.id, in: records)
        return made
    }

    /// For work whose result is no resource, or not always one. It gives an id, which a repeat gets back.
    @discardableResult
    func once(in records: Records, work: () throws -> ID) throws -> ID {
        if let earlier = try earlierID(in: records) { return earlier }
        let id = try work()
        try record(id, in: records)
        return id
    }

    /// What this request has made already, if it is a repeat.
    func earlierResult<Made: Resource>(in records: Records, find: (ID) throws -> Made?) throws -> Made? {
        try earlierID(in: records).map { try find($0).found() }
    }

    private func record(_ id: ID, in records: Records) throws {
        guard let idempotencyKey else { return }
        try records.stored.save(
            IdempotencyRecord(key: idempotencyKey, resourceID: id, createdAt: records.now))
    }

    private func earlierID(in records: Records) throws -> ID? {
        guard let idempotencyKey,
            let record = try records.stored.idempotencyKeys.find(named: idempotencyKey.qualifiedName),
            records.now - record.createdAt <= IdempotencyKey.lifetime
        else { return nil }
        guard record.key == idempotencyKey else { throw Refusal.idempotencyKeyReused }
        return record.resourceID
    }
}

import Domain
import FrontdeskStorage

/// Saves resources in one write, each with what follows from its row: its metadata, its entry in the change log and
/// its job. The store adds its entry in the search index.
struct Records {
    /// Work on more rows than this is done in several writes, so that others get their turn in between.
    static let stepSize: Int = 100

    let stored: WriteTransaction
    let now: Instant
    let zones: Zones
    let notices: Notices
    let questions: [Question]
    let ids: IDGenerator

    func newID() -> ID {
        stored.lastID = ids.id(at: now, after: stored.lastID)
        return stored.lastID
    }

    func newMetadata() -> Metadata { Metadata(id: newID(), createdAt: now, updatedAt: now, version: 1) }

    @discardableResult
    func create<Item: Resource & TableRecord>(_ resource: Item) throws -> Item {
        try stored.insert(resource)
        try stored.log(resource.change(.created), at: now)
        if let job = resource.job(at: now, zones: zones) { try stored.request(job) }
        return resource
    }

    /// A job that is needed as before is left alone, with its lease.
    @discardableResult
    func update<Item: Resource & TableRecord>(_ old: Item, to new: Item) throws -> Item {
        let job = new.job(at: now, zones: zones)
        let oldJob = old.job(at: now, zones: zones)
        let saved = try saveNextVersion(of: new)
        if job != oldJob { try replace(oldJob, with: job) }
        return saved
    }

    /// For the work of the resource's own job, which ends here even if another like it is needed.
    @discardableResult
    func update<Item: Resource & TableRecord>(_ resource: Item, ending job: Job) throws -> Item {
        try replace(job, with: resource.job(at: now, zones: zones))
        return try saveNextVersion(of: resource)
    }

    /// For a change that no client can see. So the `ETag` stays, and nothing is logged.
    func saveUnseen(_ resource: some Resource & TableRecord, ending job: Job? = nil) throws {
        try replace(job, with: resource.job(at: now, zones: zones))
        try stored.save(resource)
    }

    func delete<Item: Resource & TableRecord>(_ resources: [Item]) throws {
        let jobs = resources.compactMap { $0.job(at: now, zones: zones) }
        try stored.delete(resources.map(\.id), of: Item.self)
        try stored.release(jobs)
        for resource in resources { try stored.log(resource.change(.deleted), at: now) }
    }

    /// The guest who has this party's address. The first booking with it makes her, and no later one changes her.
    func guestID(for party: Participant.Details) throws -> ID? {
        guard let email = party.email else { return nil }
        // An id is used up either way, or the next one would show a stranger whether she was known.
        let metadata = newMetadata()
        return try stored.guests.id(ofEmail: email)
            ?? Guest(metadata: metadata, firstBooking: party, questions: questions).map { try create($0).id }
    }

    /// For the jobs that follow from no one resource. With no time, there is no job.
    func schedule(_ kind: Job.Kind, for subjectID: ID = .min, at time: Instant?) throws {
        guard let time else { return try stored.deleteJob(kind, for: subjectID) }
        try stored.save(Job(kind, for: subjectID, at: time, writtenAt: now))
    }

    private func replace(_ old: Job?, with new: Job?) throws {
        if let old, old.kind != new?.kind { try stored.release([old]) }
        if let new { try stored.request(new) }
    }

    private func saveNextVersion<Item: Resource & TableRecord>(of resource: Item) throws -> Item {
        var resource = resource
        resource.metadata = resource.metadata.updated(at: now)
        try stored.save(resource)
        try stored.log(resource.change(.updated), at: now)
        return resource
    }
}

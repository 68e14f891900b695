import Domain
import FrontdeskStorage

// Each saves a record with its job, which an export leaves out.
extension WriteTransaction {
    func restore(_ resource: some Resource & TableRecord) throws {
        try insert(resource)
        // Asked from the earliest time, a reminder's job is early enough in any zone, so no zones are needed.
        guard var job = resource.job(at: .earliest, zones: .onlyUTC) else { return }
        job.writtenAt = resource.metadata.updatedAt
        try request(job)
    }

    func restore(series: Series) throws {
        try insert(series)
        try save(Job(.series, for: series.id, at: .earliest, writtenAt: series.metadata.updatedAt))
    }

    /// The series that the store has already must heed it too.
    func restore(closure: Closure) throws {
        try insert(closure)
        for series in try PageRequest.all(in: series.list) {
            try save(Job(.series, for: series.id, at: .earliest, writtenAt: closure.metadata.updatedAt))
        }
    }

    func restore(broadcast: Broadcast) throws {
        try insert(broadcast)
        try save(Job(.broadcast, for: broadcast.id, at: broadcast.createdAt, writtenAt: broadcast.createdAt))
    }
}

import Domain
import FrontdeskUseCases

/// Does the jobs of one kind and lane.
struct Worker: Sendable {
    let kind: Job.Kind
    var lane: String = ""
    /// How many at once. Each worker has its own limit, so that none can crowd out another.
    let limit: Int
    /// Ends by deleting the job or scheduling it anew. If it throws, the job is postponed.
    let run: @Sendable (Job) async throws -> Void
}

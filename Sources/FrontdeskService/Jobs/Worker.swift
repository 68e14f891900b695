import FrontdeskTelemetry
import FrontdeskUseCases

/// Does the jobs of one kind and lane.
struct Worker: Sendable {
    let kind: Job.Kind
    var lane: String = ""
    /// How many at once. Each worker has its own limit, so that none can crowd out another.
    let limit: Int
    /// Ends by deleting the job or scheduling it anew, unless it is cancelled.
    let run: @Sendable (Job) async -> Void
}

extension Worker {
    /// For jobs that are one write, which is tried until the store takes it.
    init(
        _ kind: Job.Kind, in lane: String = "", limit: Int, log: Log,
        step: @escaping @Sendable (Job) async throws -> Void
    ) {
        self.init(kind: kind, lane: lane, limit: limit) { job in await retrying(log) { try await step(job) } }
    }
}

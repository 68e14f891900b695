import Domain
import FrontdeskStorage

/// Keeps the occurrences in step with their series when no client has changed it.
package struct SeriesUpkeep: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// A series' job: makes the occurrences whose time has come.
    package func extend(_ job: Job) async throws {
        try await context.run(job) { try SeriesWriter($0).refresh(job.subjectID) }
    }

    /// For a start, since a zone's rules may have changed. It writes only where something differs.
    /// Returns the zones that series name and the system lacks.
    package func followZoneRules() async throws -> Set<String> {
        var page = PageRequest()
        var missing: Set<String> = []
        repeat {
            let found = try await context.store.read { [page] in try $0.series.list(page) }
            for series in found.items {
                guard !Task.isCancelled else { return missing }
                guard let zone = context.zones[series.details.template.timeZone] else {
                    missing.insert(series.details.template.timeZone ?? "")
                    continue
                }
                if try await !isUpToDate(series, in: zone) {
                    try await context.write(.background) { try SeriesWriter($0).refresh(series.id) }
                }
            }
            page.after = found.next
        } while page.after != nil
        return missing
    }

    private func isUpToDate(_ series: Series, in zone: Zone) async throws -> Bool {
        var retimed = series.details
        retimed.retime(in: zone)
        guard retimed == series.details else { return false }
        return try await context.store.read { [now = context.clock.now] stored in
            let plan = try SeriesPlan(
                for: series, in: zone, stored.dates(of: series, at: now), closures: stored.closures.all(),
                at: now)
            return try plan.isEmpty && stored.jobs.find(.series, for: series.id)?.runAt == plan.extendsAt
        }
    }
}

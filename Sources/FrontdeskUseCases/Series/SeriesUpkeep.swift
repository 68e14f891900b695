import Domain
import FrontdeskStorage

/// Keeps the occurrences in step with their series when no client has changed it.
package struct SeriesUpkeep: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// A series' job: makes the occurrences whose time has come.
    package func extend(_ job: Job) async throws {
        try await context.run(job) { try refresh(job.subjectID, in: $0) }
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
                    try await context.write(.background) { try refresh(series.id, in: $0) }
                }
            }
            page.after = found.next
        } while page.after != nil
        return missing
    }

    /// Keeps a deleted occurrence from being made again.
    func exclude(_ occurrence: Occurrence, in records: Records) throws {
        guard let old = try records.stored.series.find(occurrence.seriesID) else { return }
        var series = old
        series.details.exclude(occurrence.day, at: records.now)
        try records.update(old, to: series)
        try refresh(series.id, in: records)
    }

    /// A series whose zone the system lacks stays as it is, until a start that has the zone.
    private func refresh(_ id: ID, in records: Records) throws {
        guard let old = try records.stored.series.find(id),
            let zone = records.zones[old.details.template.timeZone]
        else {
            return try records.stored.deleteJob(.series, for: id)
        }
        var series = old
        series.details.retime(in: zone)
        if series != old { try records.update(old, to: series) }
        try PlanWriter(records).carryOut(
            records.stored.plan(for: series, in: zone, at: records.now), for: id)
    }

    private func isUpToDate(_ series: Series, in zone: Zone) async throws -> Bool {
        var retimed = series.details
        retimed.retime(in: zone)
        guard retimed == series.details else { return false }
        return try await context.store.read { [now = context.clock.now] stored in
            let plan = try stored.plan(for: series, in: zone, at: now)
            return try plan.isEmpty && stored.jobs.find(.series, for: series.id)?.runAt == plan.extendsAt
        }
    }
}

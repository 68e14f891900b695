import Domain
import FrontdeskStorage

/// What clients can do with series. A change and its effect on the occurrences are one write.
package struct SeriesEditor: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func create(_ input: SeriesInput, _ conditions: Conditions = Conditions()) async throws -> Series
    {
        let (details, zone) = try input.validated(zones: context.zones)
        return try await context.write { records in
            try conditions.once(in: records, find: records.stored.series.find) {
                let series = try records.create(
                    Series(metadata: records.newMetadata(), details: details))
                let plan = try records.stored.plan(for: series, in: zone, at: records.now)
                try PlanWriter(records).carryOut(plan, for: series.id)
                return series
            }
        }
    }

    /// The series as it would be saved, and its first starts, past ones too.
    package func validate(_ input: SeriesInput, limit: Int) throws -> (
        details: Series.Details, starts: [Instant]
    ) {
        let (details, zone) = try input.validated(zones: context.zones)
        return (details, details.occurrences(in: zone).prefix(limit).map(\.details.startDate))
    }

    package func find(_ id: ID) async throws -> Series {
        try await context.lookUp { try $0.series.find(id) }.found()
    }

    package func list(_ page: PageRequest, until limit: ReadLimit = .none) async throws -> Page<Series> {
        try await context.store.read(in: .lists, until: limit) { try $0.series.list(page) }
    }

    package func patch(
        _ id: ID, _ input: SeriesInput, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws -> Series {
        try await context.write { records in
            let old = try conditions.check(records.stored.series.find(id), at: records.now)
            var series = old
            let plan = try records.stored.plan(
                patching: &series, with: input, zones: records.zones, at: records.now)
            series = try records.update(old, to: series)
            try PlanWriter(records).carryOut(plan, for: id, notifying: notifying)
            return series
        }
    }

    package func delete(_ id: ID, notifying: Bool = true, _ conditions: Conditions = Conditions())
        async throws
    {
        try await context.write { records in
            try records.delete([conditions.check(records.stored.series.find(id), at: records.now)])
            let plan = try SeriesPlan(dropping: records.stored.events.upcoming(in: id, at: records.now))
            try PlanWriter(records).carryOut(plan, for: id, notifying: notifying)
        }
    }
}

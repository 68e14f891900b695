import Domain

/// What clients can do with series. A change and its effect on the occurrences are one write.
package struct Timetable: Sendable {
    let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func create(_ input: SeriesInput, _ conditions: Conditions = Conditions()) async throws -> Series
    {
        let (details, zone) = try input.validated(zones: context.zones)
        return try await context.write { write in
            try write.once(conditions, find: write.series.find) {
                let series: Series = try write.create(
                    Series(metadata: write.newMetadata(), details: details), in: write.series)
                try write.carryOut(
                    write.transaction.plan(for: series, in: zone, at: write.now), for: series.id)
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
        try await context.write { write in
            var series: Series = try write.checked(write.series.find(id), conditions)
            let plan: SeriesPlan = try write.transaction.plan(
                patching: &series, with: input, zones: write.zones, at: write.now)
            series = try write.update(series, in: write.series)
            try write.carryOut(plan, for: id, notifying: notifying)
            return series
        }
    }

    package func delete(_ id: ID, _ conditions: Conditions = Conditions()) async throws {
        try await context.write { write in
            try write.delete(write.checked(write.series.find(id), conditions), from: write.series)
            try write.carryOut(SeriesPlan(dropping: write.events.upcoming(in: id, at: write.now)), for: id)
        }
    }
}

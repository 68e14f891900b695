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
                let series = Series(metadata: records.newMetadata(), details: details)
                try SeriesWriter(records).create(series, in: zone, closures: records.stored.closures.all())
                return series
            }
        }
    }

    package func find(_ id: ID) async throws -> Series {
        try await context.lookUp { try $0.series.find(id) }.found()
    }

    package func list(_ page: PageRequest, until limit: ReadLimit = .none) async throws -> Page<Series> {
        try await context.store.read(in: .lists, until: limit) { try $0.series.list(page) }
    }

    /// - Parameter day: The patch holds from then on. The reply may then be a new series.
    package func patch(
        _ id: ID, _ input: SeriesInput, from day: Day? = nil, notifying: Bool = true,
        _ conditions: Conditions = Conditions()
    ) async throws -> Series {
        try await context.write { records in
            let old = try conditions.check(records.stored.series.find(id), at: records.now)
            let changes = try records.stored.changes(
                patching: old, from: day, with: input, zones: records.zones, at: records.now,
                newMetadata: records.newMetadata)
            return try SeriesWriter(records, notifying: notifying).carryOut(changes, editedID: id).last
                .found()
        }
    }

    package func delete(_ id: ID, notifying: Bool = true, _ conditions: Conditions = Conditions())
        async throws
    {
        try await context.write { records in
            try SeriesWriter(records, notifying: notifying).delete(
                conditions.check(records.stored.series.find(id), at: records.now))
        }
    }
}

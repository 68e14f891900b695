import Domain
import FrontdeskStorage

/// What staff can do with closures. A closure and its effect on every series are one write.
package struct Closures: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func create(
        _ input: ClosureInput, notifying: Bool = true, _ conditions: Conditions = Conditions()
    )
        async throws -> Closure
    {
        let details = try input.validated()
        return try await context.write(.background) { records in
            try conditions.once(in: records, find: records.stored.closures.find) {
                guard try records.stored.closures.all().count < Closure.mostAtOnce else {
                    throw Refusal.invalid(
                        "from", .outOfRange,
                        "would start closure number \(Closure.mostAtOnce + 1). Delete old ones first.")
                }
                let closure = Closure(metadata: records.newMetadata(), details: details)
                try Self.changeSeries(replacing: nil, with: closure, notifying: notifying, in: records)
                return try records.create(closure)
            }
        }
    }

    package func find(_ id: ID) async throws -> Closure {
        try await context.lookUp { try $0.closures.find(id) }.found()
    }

    package func list(_ page: PageRequest, until limit: ReadLimit = .none) async throws -> Page<Closure> {
        try await context.store.read(in: .lists, until: limit) { try $0.closures.list(page) }
    }

    package func patch(
        _ id: ID, _ input: ClosureInput, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws -> Closure {
        try await context.write(.background) { records in
            let old = try conditions.check(records.stored.closures.find(id), at: records.now)
            var closure = old
            closure.details = try input.validated(patching: old.details)
            try Self.changeSeries(replacing: old, with: closure, notifying: notifying, in: records)
            return try records.update(old, to: closure)
        }
    }

    package func delete(_ id: ID, notifying: Bool = true, _ conditions: Conditions = Conditions())
        async throws
    {
        try await context.write(.background) { records in
            let old = try conditions.check(records.stored.closures.find(id), at: records.now)
            try Self.changeSeries(replacing: old, with: nil, notifying: notifying, in: records)
            try records.delete([old])
        }
    }

    private static func changeSeries(
        replacing old: Closure?, with new: Closure?, notifying: Bool, in records: Records
    )
        throws
    {
        try SeriesWriter(records, notifying: notifying).carryOut(
            records.stored.changes(replacing: old, with: new, zones: records.zones, at: records.now))
    }
}

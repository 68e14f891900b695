import Domain
import FrontdeskStorage

/// Adds the rows of a spreadsheet in one write, or none of them. It tells nobody.
package struct Imports: Sendable {
    private struct Selection {
        var new: [ImportRow] = []
        var skipped: [SkippedRow] = []
    }

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// Returns the rows that were there already.
    package func add(_ rows: [ImportRow], isDryRun: Bool, until limit: ReadLimit = .none) async throws
        -> [SkippedRow]
    {
        guard !isDryRun else {
            return try await context.store.read(in: .lists, until: limit) { try select(rows, in: $0).skipped }
        }
        return try await context.write(.background) { records in
            let selection = try select(rows, in: records.stored)
            let closures = try records.stored.closures.all()
            for row in selection.new { try Self.create(row.content, avoiding: closures, in: records) }
            return selection.skipped
        }
    }

    private func select(_ rows: [ImportRow], in stored: Transaction) throws -> Selection {
        var known = try stored.knownRows(like: rows)
        var selection = Selection()
        var dateCount = 0
        for row in rows {
            if let skipped = known.skipped(row) {
                selection.skipped.append(skipped)
                continue
            }
            known.add(row.content, line: row.line)
            selection.new.append(row)
            dateCount += row.content.dateCount(at: context.clock.now)
            guard dateCount <= ImportRow.dateLimit else {
                throw Refusal.invalid(
                    "rows[\(row.line)].repeat", .tooLong,
                    "brings the sheet to more than \(ImportRow.dateLimit) dates. Import the rows before it, and then the whole."
                )
            }
        }
        return selection
    }

    private static func create(
        _ content: ImportRow.Content, avoiding closures: [Closure], in records: Records
    ) throws {
        let metadata = records.newMetadata()
        switch content {
        case .event(let details):
            try records.create(Event(metadata: metadata, details: details, zones: records.zones))
        case .guest(let details):
            try records.create(Guest(metadata: metadata, details: details, isKept: true))
        case .toDo(let details):
            try records.create(ToDo(metadata: metadata, details: details, zones: records.zones))
        case .series(let details, let zone):
            try SeriesWriter(records).create(
                Series(metadata: metadata, details: details), in: zone, closures: closures)
        }
    }
}

extension Transaction {
    /// Reads what the store has that one of the rows could be.
    fileprivate func knownRows(like rows: [ImportRow]) throws -> KnownRows {
        var known = KnownRows()
        var starts: [Instant] = []
        var addresses: [String] = []
        var kinds: Set<ResourceKind> = []
        for row in rows {
            switch row.content {
            case .event(let details): starts.append(details.startDate)
            case .guest(let details): addresses.append(details.emailKey)
            case .series: kinds.insert(.series)
            case .toDo: kinds.insert(.todo)
            }
        }
        let ids = rows.compactMap(\.id)
        if !starts.isEmpty { try known.ids.formUnion(existing(ids, of: Event.self)) }
        if !addresses.isEmpty { try known.ids.formUnion(existing(ids, of: Guest.self)) }
        for event in try events.starting(atAnyOf: Array(Set(starts))) { known.add(.event(event.details)) }
        for guest in try guests.all(withEmailKeys: addresses) { known.add(.guest(guest.details)) }
        if kinds.contains(.series) {
            try PageRequest.forEach(in: series.list) { series in
                known.ids.insert(series.id)
                known.add(.series(series.details, .utc))
            }
        }
        if kinds.contains(.todo) {
            try PageRequest.forEach(in: { try toDos.list(ToDoFilter(), $0) }) { toDo in
                known.ids.insert(toDo.id)
                known.add(.toDo(toDo.details))
            }
        }
        return known
    }
}

import Domain

/// A record that `q` and `tag` can find. Writing its row keeps its search entry right.
package protocol SearchedRecord: TableRecord, Searchable {
    static var searchIndex: SearchIndex<Self> { get }
}

extension Message: SearchedRecord { package static let searchIndex: SearchIndex<Message> = SearchIndex() }
extension ToDo: SearchedRecord { package static let searchIndex: SearchIndex<ToDo> = SearchIndex() }
extension Participant: SearchedRecord {
    package static let searchIndex: SearchIndex<Participant> = SearchIndex()
}
extension Guest: SearchedRecord {
    package static let searchIndex: SearchIndex<Guest> = SearchIndex()
}

extension Event: SearchedRecord {
    package static let searchIndex: SearchIndex<Event> = SearchIndex(
        orderedBy: ("starts_at", { $0.details.startDate }))
}

extension SearchedRecord {
    package func wasRead(in transaction: Transaction) {
        if let write = transaction as? WriteTransaction { write.lastKnown[Self.kind] = self }
    }

    package func wasInserted(in transaction: WriteTransaction) throws {
        try transaction.insert(self, into: Self.searchIndex.entries)
    }

    package func wasSaved(in transaction: WriteTransaction) throws {
        defer { transaction.lastKnown[Self.kind] = self }
        guard storedWithSameText(in: transaction) == nil else { return }
        try transaction.save(self, into: Self.searchIndex.entries)
    }

    /// This row as it is stored, if the write knows it and its search entry needs no change. Most saves change no text,
    /// as when a booking saves its event.
    func storedWithSameText(in transaction: WriteTransaction) -> Self? {
        guard let stored = transaction.lastKnown[Self.kind] as? Self, stored.id == id,
            Self.searchIndex.order?.time(stored) == Self.searchIndex.order?.time(self),
            (stored.searchedTexts + stored.tags).elementsEqual(searchedTexts + tags, by: haveSameBytes),
            stored.tags.count == tags.count
        else { return nil }
        return stored
    }

    package static func wereDeleted(_ ids: [ID], in transaction: WriteTransaction) throws {
        try deleteSearchEntries(ids, in: transaction)
    }

    static func deleteSearchEntries(_ ids: [ID], in transaction: WriteTransaction) throws {
        transaction.lastKnown[kind] = nil
        try transaction.delete(ids, from: searchIndex.entries)
    }
}

/// Comparing strings can take very long, and takes some that differ for equal.
private func haveSameBytes(_ left: String, _ right: String) -> Bool {
    var left = left
    var right = right
    return left.withUTF8 { left in
        right.withUTF8 {
            $0.baseAddress == left.baseAddress ? $0.count == left.count : $0.elementsEqual(left)
        }
    }
}

/// The table with a `SearchEntry` for each record, which a search scans. Its rows are narrow and in the order
/// of the records' list. So a scan is quick, a new entry touches one page, and a deleted one leaves no trace.
package struct SearchIndex<Record: TableRecord & Searchable> {
    typealias Order = (column: String, time: @Sendable (Record) -> Instant)

    let entries: Table<Record>
    /// The column that the entries repeat and are ordered by. With none, they are in the order of their ids.
    let order: Order?

    init(orderedBy order: Order? = nil) {
        let words = Column<Record>("words") { SearchEntry($0.searchedTexts, tags: $0.tags).text }
        self.order = order
        entries = Table(
            "\(Record.table.name)_words", key: [Column("id") { $0.id }],
            (order.map { [Column($0.column, $0.time)] } ?? []) + [words])
    }

    /// The condition that an entry matches.
    /// - Parameter parameter: Gives what stands for a pattern in the statement.
    func condition(for search: Search, in dialect: Dialect, parameter: (String) -> String) -> String {
        guard !search.matchesNothing else { return "1 = 0" }
        // The plus and the subquery hide a pattern from the planner, which would plan anew for each.
        func matches(_ pattern: String) -> String {
            switch dialect.engine {
            case .sqlite: "words GLOB +\(parameter(pattern))"
            case .postgres: "words LIKE (SELECT \(parameter(pattern))::text)"
            }
        }
        return search.patterns(wildcard: dialect.engine == .sqlite ? "*" : "%")
            .map { "(\($0.map(matches).joined(separator: " OR ")))" }.joined(separator: " AND ")
    }

    /// The entries with their records, joined so that the planner must start from the entries.
    func joinedWithRecords(in dialect: Dialect) -> String {
        let records = Record.table.name
        let shared = entries.columnNames.filter(Record.table.columnNames.contains)
        switch dialect.engine {
        case .sqlite: return "\(entries.name) CROSS JOIN \(records) USING (\(shared.joined(separator: ", ")))"
        case .postgres:
            let others = Record.table.columnNames.filter { !shared.contains($0) }.joined(separator: ", ")
            let record = "SELECT \(others) FROM \(records) WHERE id = \(entries.name).id OFFSET 0"
            return "\(entries.name) CROSS JOIN LATERAL (\(record)) AS \(records)"
        }
    }

    /// Makes the entries of a table that has none. It reads and folds the rows as today's product does, so it
    /// is no part of a migration, but follows the last.
    func fill(in transaction: WriteTransaction, progress: Schema.Progress) throws {
        var request = PageRequest(limit: PageRequest.limits.upperBound)
        var count = 0
        repeat {
            let page: Page<Record> = try transaction.page(request, by: \.id)
            for record in page.items { try transaction.insert(record, into: entries) }
            request.after = page.next
            count += page.items.count
            if count.isMultiple(of: 50_000) || page.next == nil {
                progress("search index of \(Record.table.name)", count)
            }
        } while request.after != nil
    }
}

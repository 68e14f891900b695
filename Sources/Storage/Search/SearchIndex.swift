import Domain
import UseCases

/// The statements for the tokens of one table's rows. They are in `…_tokens`, which PostgreSQL indexes itself,
/// and SQLite in the FTS5 table `…_index`. Both gather new entries and merge them in bulk, where a plain table of
/// words would dirty a page for each.
struct SearchIndex: Sendable {
    static let all: [ResourceKind: SearchIndex] = [
        .message: SearchIndex("messages"), .todo: SearchIndex("todos"), .event: SearchIndex("events"),
        .participant: SearchIndex("participants"),
    ]

    let table: String
    fileprivate let rows: Table<(id: ID, tokens: String)>
    fileprivate let addLastRow: SQL

    private init(_ table: String) {
        self.table = table
        rows = Table("\(table)_tokens", key: [Column("id") { $0.id }], [Column("tokens") { $0.tokens }])
        addLastRow = "INSERT INTO \(table)_index (rowid, tokens) VALUES (last_insert_rowid(), ?1)"
    }

    /// Gives the ids of the rows that have all the tokens in `parameter`, or too many to tell.
    func candidates(_ parameter: String, in dialect: Dialect) -> String {
        switch dialect.engine {
        case .sqlite:
            "SELECT id FROM \(table)_tokens WHERE number IN (SELECT rowid FROM \(table)_index "
                + "WHERE \(table)_index MATCH '(' || \(parameter) || ') OR \(SearchTokens.overflow)' LIMIT \(Candidates.limit + 1))"
        // Planned for a limit, it might read the table in the hope of an early end.
        case .postgres:
            "WITH found AS MATERIALIZED (SELECT id FROM \(table)_tokens WHERE string_to_array(tokens, ' ') @> string_to_array(\(parameter), ' ') "
                + "OR string_to_array(tokens, ' ') @> ARRAY['\(SearchTokens.overflow)']) SELECT id FROM found LIMIT \(Candidates.limit + 1)"
        }
    }
}

extension SQLTransaction {
    func index<Item: Searchable>(_ resources: [Item]) throws {
        guard let index = SearchIndex.all[Item.kind] else { return }
        let rows: [(id: ID, tokens: String)] = resources.map { ($0.id, SearchTokens(of: $0).text) }.filter {
            !$0.tokens.isEmpty
        }
        guard connection.dialect.engine == .sqlite else { return try save(contentsOf: rows, in: index.rows) }
        for row in rows {
            try modify(index.rows.insert, values: index.rows.values(of: row))
            try modify(index.addLastRow, values: [.text(row.tokens)])
        }
    }

    func reindex<Item: Searchable>(_ resources: [Item]) throws {
        try forEachList(of: resources.map(\.id)) { try unindex(Item.kind, ids: $0, $1) }
        try index(resources)
    }

    /// Deletes rows with their tokens.
    func delete(_ ids: [ID], of kind: ResourceKind) throws {
        guard let table = SearchIndex.all[kind]?.table else { return }
        try forEachList(of: ids) { list, values in
            try unindex(kind, ids: list, values)
            try modify("DELETE FROM \(table) WHERE id IN (\(list))", values: values)
        }
    }

    /// - Parameter ids: A list of parameters, or a query.
    func unindex(_ kind: ResourceKind, ids: String, _ values: [DatabaseValue]) throws {
        guard let table = SearchIndex.all[kind]?.table else { return }
        if connection.dialect.engine == .sqlite {
            try modify(
                "INSERT INTO \(table)_index (\(table)_index, rowid, tokens) SELECT 'delete', number, tokens FROM \(table)_tokens WHERE id IN (\(ids))",
                values: values)
        }
        try modify("DELETE FROM \(table)_tokens WHERE id IN (\(ids))", values: values)
    }

    func emptyIndexes() throws {
        for table in SearchIndex.all.values.map(\.table) {
            try modify("DELETE FROM \(table)_tokens")
            if connection.dialect.engine == .sqlite {
                try modify("INSERT INTO \(table)_index (\(table)_index) VALUES ('delete-all')")
            }
        }
    }

    /// For a store from before there was a search. It reads the rows as today's product does, so it is no
    /// part of a migration, but follows the last.
    func indexEverything() throws {
        func fill<Item: Searchable & TableRecord>(_: Item.Type) throws {
            var request: PageRequest = PageRequest(limit: PageRequest.limits.upperBound)
            repeat {
                let query: ListQuery = ListQuery(Item.table.select, after: request.after)
                let found: Page<Item> = try page(request, of: [query]) { Cursor(id: $0.id) }
                try index(found.items)
                request.after = found.next
            } while request.after != nil
        }
        try fill(Message.self)
        try fill(ToDo.self)
        try fill(Event.self)
        try fill(Participant.self)
    }
}

import Domain
import FrontdeskUseCases

extension SQLTransaction {
    func index<Item: Searchable>(_ resources: [Item]) throws {
        guard !resources.isEmpty, let index = SearchIndex.all[Item.kind] else { return }
        for resource in resources {
            guard case let tokens = SearchTokens(of: resource), !tokens.isEmpty else { continue }
            let hour: Int64 = SearchIndex.hour(ofMilliseconds: resource.listedAt.milliseconds)
            try insert((resource.id, hour, tokens.text), into: index.entries(in: connection.dialect))
        }
        if connection.dialect.engine == .sqlite { indexedKinds.insert(Item.kind) }
    }

    /// Hands FTS5 the tokens that are waiting, if they are many.
    func mergeTokens(of kind: ResourceKind) throws {
        guard let index = SearchIndex.all[kind],
            try first(index.waitingSize, read: { try $0.int("size") }) ?? 0 > SearchIndex.mostWaiting
        else { return }
        let table: String = index.table
        // FTS5 would start a segment for each row that came out of order.
        try modify(
            "INSERT INTO \(table)_index (rowid, tokens) SELECT \(SearchIndex.rowID), tokens FROM \(table)_tokens WHERE number > \(index.mark) ORDER BY 1"
        )
        try modify(
            "UPDATE \(table)_tokens SET number = (SELECT max(number) + 1 FROM \(table)_tokens) WHERE id = x''"
        )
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
        guard let index = SearchIndex.all[kind] else { return }
        let table: String = index.table
        if connection.dialect.engine == .sqlite {
            try modify(
                "INSERT INTO \(table)_index (\(table)_index, rowid, tokens) SELECT 'delete', \(SearchIndex.rowID), tokens FROM \(table)_tokens WHERE id IN (\(ids)) AND (number + 0) < \(index.mark)",
                values: values)
        }
        try modify("DELETE FROM \(table)_tokens WHERE id IN (\(ids))", values: values)
    }

    func emptyIndexes() throws {
        for table in SearchIndex.all.values.map(\.table) {
            switch connection.dialect.engine {
            case .postgres: try modify("DELETE FROM \(table)_tokens")
            case .sqlite:
                try modify("DELETE FROM \(table)_tokens WHERE id <> x''")
                try modify("INSERT INTO \(table)_index (\(table)_index) VALUES ('delete-all')")
            }
        }
    }

    /// For a store from before there was a search. It reads the rows as today's product does, so it is no
    /// part of a migration, but follows the last.
    func indexEverything(progress: Schema.Progress) throws {
        func fill<Item: Searchable & TableRecord>(_: Item.Type) throws {
            var request: PageRequest = PageRequest(limit: PageRequest.limits.upperBound)
            var count: Int = 0
            repeat {
                let found: Page<Item> = try page(request, by: \.id)
                try index(found.items)
                request.after = found.next
                count += found.items.count
                if count.isMultiple(of: 50_000) || found.next == nil {
                    progress("search index of \(Item.table.insertion.table)", count)
                }
            } while request.after != nil
        }
        try fill(Message.self)
        try fill(ToDo.self)
        try fill(Event.self)
        try fill(Participant.self)
    }
}

import Domain

// These are not on `DatabaseConnection`, where they would not be specialised for what they read.
extension SQLTransaction {
    func first<Value>(
        _ sql: SQL, _ arguments: [any SQLValue] = [], read: (inout any Row) throws -> Value?
    ) throws -> Value? {
        var value: Value?
        try connection.run(sql, arguments) { row in
            value = try read(&row)
            return false
        }
        return value
    }

    func all<Value>(_ sql: SQL, _ arguments: [any SQLValue] = [], read: (inout any Row) throws -> Value)
        throws -> [Value]
    {
        var values: [Value] = []
        try connection.run(sql, arguments) { row in
            values.append(try read(&row))
            return true
        }
        return values
    }

    /// A page of what `queries` give, one after the other. It ends early once it holds 4 MiB of text,
    /// so that no request can ask for a thousand of the largest rows.
    func page<Item>(
        _ request: PageRequest, of queries: [ListQuery], read: (inout any Row) throws -> Item,
        cursor: (Item) -> Cursor
    ) throws -> Page<Item> {
        var page = Page<Item>()
        var room = 4 << 20
        for query in queries where page.next == nil {
            try query.run(on: connection, limit: request.limit + 1 - page.items.count) { row in
                guard page.items.count < request.limit, room > 0 else {
                    page.next = page.items.last.map(cursor)
                    return false
                }
                page.items.append(try read(&row))
                room -= row.textByteCount
                return true
            }
        }
        return page
    }
}

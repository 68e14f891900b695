extension SQLTransaction {
    /// Sorting a table once is quicker than adding its rows to an index one by one, so an empty table gets its
    /// indexes afterwards. Not on PostgreSQL, where that would lock out the replicas' reads.
    func load<Value>(_ body: () throws -> Value) throws -> Value {
        guard connection.dialect.engine == .sqlite else { return try body() }
        let indexes: [(name: String, definition: String)] = try ["todos", "messages"].flatMap { table in
            try all(
                "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL AND tbl_name = '\(table)' AND NOT EXISTS (SELECT 1 FROM \(table))"
            ) { try ($0.text("name").needed(), $0.text("sql").needed()) }
        }
        for index in indexes { try modify("DROP INDEX \"\(index.name)\"") }
        let value: Value = try body()
        for index in indexes { try modify("\(index.definition)") }
        return value
    }
}

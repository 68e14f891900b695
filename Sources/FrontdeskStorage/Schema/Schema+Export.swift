extension Schema {
    /// A connection that reads the data of `source` in the present schema, and changes nothing there.
    ///
    /// An older store may be a backup, or still be served by its own release. So one snapshot of it is copied
    /// to a temporary file, and migrated there.
    static func currentView(of source: any DatabaseConnection) throws -> any DatabaseConnection {
        try source.begin(.snapshot)
        defer { source.rollBack() }
        let version = try source.schemaVersion()
        try requireKnown(version)
        guard version > 0 else {
            throw StoreError(.unavailable, "it is not set up", cure: "Run `frontdesk serve` on it once.")
        }
        guard version < migrations.count else { return source }

        let copy = try SQLiteConnection(path: "", isWritable: true)
        try copy.begin(.write)
        for step in migrations[..<version] { try step(copy) }
        try copy.setSchemaVersion(version)
        let tables = try Transaction(copy).all("SELECT name FROM sqlite_master WHERE type = 'table'") {
            try $0.text("name").required()
        }
        // The search index is left out: an export does not use it, and each engine keeps it in its own way.
        for table in tables where table == "counters" || dataTables.contains(table) {
            try copyRows(of: table, from: source, to: copy)
        }
        try copy.commit(notifying: CommitNotification())
        try copy.sort(onDisk: true)
        try migrate(copy, indexing: false)
        return copy
    }

    private static func copyRows(
        of table: String, from source: any DatabaseConnection, to copy: SQLiteConnection
    ) throws {
        let columns = try Transaction(copy).all("PRAGMA table_info(\(table))") {
            try (name: $0.text("name").required(), type: $0.text("type"))
        }
        let insert: SQL = "INSERT INTO \(table) VALUES (\(columns.map { _ in "?" }.joined(separator: ", ")))"
        try copy.run(script: "DELETE FROM \(table)")
        try source.run("SELECT * FROM \(table)", []) { row in
            try copy.run(
                insert,
                columns.map { name, type in
                    switch type {
                    case "INTEGER": try row.integer(name).databaseValue
                    case "REAL": try row.real(name).databaseValue
                    case "BLOB": try row.id(name).databaseValue
                    default: try row.text(name).databaseValue
                    }
                })
            return true
        }
    }
}

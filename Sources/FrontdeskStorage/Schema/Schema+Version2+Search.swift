extension Schema {
    static func addSearch(_ connection: any DatabaseConnection) throws {
        try add(["tags TEXT"], to: "todos", connection)
        try connection.run(
            script:
                "CREATE INDEX todos_by_place ON todos (latitude, longitude, is_completed, due_at, is_all_day, id) WHERE latitude IS NOT NULL"
        )
        for table in ["messages", "todos", "events", "participants"] {
            switch connection.dialect.engine {
            case .sqlite:
                try connection.run(
                    script: """
                        CREATE TABLE \(table)_tokens (number INTEGER PRIMARY KEY, id BLOB NOT NULL UNIQUE, hour INTEGER NOT NULL, tokens TEXT NOT NULL);
                        INSERT INTO \(table)_tokens (id, hour, tokens) VALUES (x'', 0, '');
                        CREATE VIRTUAL TABLE \(table)_index
                            USING fts5 (tokens, content = '', detail = none, columnsize = 0, tokenize = ascii);
                        """)
            // Whichever write fills the list of pending entries merges it, so the list is kept short.
            case .postgres:
                try connection.run(
                    script: """
                        CREATE TABLE \(table)_tokens (id uuid PRIMARY KEY, tokens text COLLATE "C" NOT NULL);
                        CREATE INDEX \(table)_index ON \(table)_tokens
                            USING gin (string_to_array(tokens, ' ')) WITH (gin_pending_list_limit = 128);
                        """)
            }
        }
    }
}

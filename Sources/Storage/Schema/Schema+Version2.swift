extension Schema {
    static func version2(_ connection: any DatabaseConnection) throws {
        try addJobs(connection)
        // Once a publication covers a table with no primary key, its rows cannot be updated.
        if connection.dialect.engine == .postgres {
            try connection.run(
                script: """
                    ALTER TABLE counters ADD PRIMARY KEY (schema_version);
                    CREATE TABLE IF NOT EXISTS frontdesk_schema (version bigint NOT NULL);
                    ALTER TABLE frontdesk_schema ADD PRIMARY KEY (version)
                    """)
        }
        try dropInvisibleCharactersFromEmailKeys(connection)
        // Each sort's index starts with is_completed, so one serves it with that filter and without. The one
        // by due date also holds the order, so that a span of dates is sorted without reading its rows.
        try connection.run(
            script: """
                DROP INDEX todos_by_due_date;
                DROP INDEX todos_by_order;
                CREATE INDEX todos_by_due_date ON todos (is_completed, due_at, id, sort_order);
                CREATE INDEX todos_by_order ON todos (is_completed, sort_order, id)
                """)
    }

    /// Two seats may then share a key, and both are kept. The write lock is what keeps new ones apart.
    private static func dropInvisibleCharactersFromEmailKeys(_ connection: any DatabaseConnection) throws {
        try connection.run(
            script: """
                DROP INDEX participants_by_email;
                CREATE INDEX participants_by_email ON participants (event_id, email_key) WHERE email_key IS NOT NULL
                """)
        var changes: [[DatabaseValue]] = []
        try connection.run("SELECT id, email_key FROM participants WHERE email_key IS NOT NULL", []) { row in
            let (id, old) = try (row.id("id").needed(), row.text("email_key").needed().unicodeScalars)
            let new = old.filter {
                $0.isASCII || !($0.properties.isDefaultIgnorableCodePoint || $0.properties.isWhitespace)
            }
            if new.count < old.count { changes.append([.text(String(new)), .id(id)]) }
            return true
        }
        for change in changes {
            try connection.run("UPDATE participants SET email_key = ?1 WHERE id = ?2", change)
        }
    }

    private static func addJobs(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        let integer = "\(sql.integer) NOT NULL"
        try connection.run(
            script: """
                -- Every write of version 1 reads last_change first, so a replica that is still running fails them.
                -- Later versions check schema_version.
                ALTER TABLE counters RENAME COLUMN last_change TO last_position;
                ALTER TABLE counters ADD COLUMN schema_version \(integer) DEFAULT 2;

                -- due_at is the lease's end while there is one, and run_at otherwise.
                CREATE TABLE jobs (
                    kind TEXT NOT NULL, subject_id \(sql.id) NOT NULL, run_at \(integer), written_at \(integer),
                    lease_id \(sql.id), due_at \(integer), PRIMARY KEY (kind, subject_id)
                ) \(sql.keyedTable);
                INSERT INTO jobs (kind, subject_id, run_at, written_at, lease_id, due_at)
                    SELECT 'delivery', id, next_attempt_at, updated_at, lease_id, due_at
                    FROM messages WHERE due_at IS NOT NULL;
                CREATE INDEX jobs_by_due_time ON jobs (kind, due_at, subject_id);
                CREATE INDEX jobs_by_age ON jobs (written_at);
                DROP INDEX messages_by_due_time;
                """)
        switch sql.engine {
        case .postgres:
            try connection.run(script: "ALTER TABLE messages DROP COLUMN lease_id, DROP COLUMN due_at")
        case .sqlite:
            // SQLite cannot drop a column before 3.35, and some systems that run Swift have an older one.
            try connection.run(
                script: """
                    ALTER TABLE messages RENAME TO old_messages;
                    CREATE TABLE messages (
                        id BLOB PRIMARY KEY, created_at \(integer), updated_at \(integer), version \(integer),
                        text TEXT NOT NULL, state TEXT NOT NULL, text_revision \(integer), attempt_count \(integer),
                        last_error TEXT, sent_at INTEGER, queued_at INTEGER, next_attempt_at INTEGER,
                        allows_retries INTEGER, failure_count INTEGER
                    ) WITHOUT ROWID;
                    INSERT INTO messages
                        SELECT id, created_at, updated_at, version, text, state, text_revision, attempt_count,
                            last_error, sent_at, queued_at, next_attempt_at, allows_retries, failure_count
                        FROM old_messages;
                    DROP TABLE old_messages;
                    CREATE INDEX messages_by_state ON messages (state, id);
                    """)
        }
    }
}

extension Schema {
    static func version2(_ connection: any DatabaseConnection) throws {
        try addJobs(connection)
        try addChannels(connection)
        try addTokens(connection)
        try addLocalTime(connection)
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
        try addGuests(connection)
        try addSearch(connection)
        // Each sort's index starts with is_completed, so one serves it with that filter and without. The one
        // by due date also holds the order, so that a span of dates is sorted without reading its rows.
        try connection.run(
            script: """
                DROP INDEX todos_by_due_date;
                DROP INDEX todos_by_order;
                CREATE INDEX todos_by_due_date ON todos (is_completed, due_at, id, sort_order, is_all_day);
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
            let id = try row.id("id").required()
            let old = try row.text("email_key").required().unicodeScalars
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

    private static func addTokens(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        let integer = "\(sql.integer) NOT NULL"
        try connection.run(
            script: """
                CREATE TABLE tokens (
                    id \(sql.id) PRIMARY KEY, created_at \(integer), updated_at \(integer), version \(integer),
                    name TEXT NOT NULL, scopes TEXT NOT NULL, expires_at \(sql.integer),
                    secret_hash TEXT NOT NULL, last_used_at \(sql.integer)
                ) \(sql.keyedTable);
                CREATE UNIQUE INDEX tokens_by_secret ON tokens (secret_hash)
                """)
    }

    private static func addChannels(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        try add(
            [
                "channel TEXT NOT NULL DEFAULT 'default'", "recipient TEXT", "recipient_key TEXT",
                "title TEXT",
                "priority \(sql.integer) NOT NULL DEFAULT 3", "send_at \(sql.integer)", "cause_type TEXT",
                "cause_id \(sql.id)", "is_for_inbox \(sql.integer)",
            ], to: "messages", connection)
        try connection.run(
            script: """

                CREATE INDEX messages_by_recipient ON messages (recipient_key, id) WHERE recipient_key IS NOT NULL;
                CREATE INDEX messages_by_cause ON messages (cause_id, id) WHERE cause_id IS NOT NULL;
                -- As an expression, the condition is one that no other index can serve.
                CREATE INDEX messages_by_age ON messages (updated_at) WHERE state || '' IN ('sent', 'failed');

                CREATE TABLE channels (
                    name TEXT PRIMARY KEY, last_error TEXT, resumes_at \(sql.integer),
                    wait_ms \(sql.integer) NOT NULL, success_count \(sql.integer) NOT NULL
                ) \(sql.keyedTable)
                """)
    }

    static func add(_ columns: [String], to table: String, _ connection: any DatabaseConnection)
        throws
    {
        for column in columns { try connection.run(script: "ALTER TABLE \(table) ADD COLUMN \(column)") }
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
                    kind TEXT NOT NULL, subject_id \(sql.id) NOT NULL, lane TEXT NOT NULL, run_at \(integer),
                    written_at \(integer), lease_id \(sql.id), due_at \(integer), PRIMARY KEY (kind, subject_id)
                ) \(sql.keyedTable);
                INSERT INTO jobs (kind, subject_id, lane, run_at, written_at, lease_id, due_at)
                    SELECT 'delivery', id, 'default', next_attempt_at, updated_at, lease_id, due_at
                    FROM messages WHERE due_at IS NOT NULL;
                CREATE INDEX jobs_by_due_time ON jobs (kind, lane, due_at, subject_id);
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

                    """)
        }
    }
}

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

extension Schema {
    /// A wall-clock time is stored as though it were in UTC, and a day as its number since 1970-01-01.
    private static func addLocalTime(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        let integer = "\(sql.integer) NOT NULL"
        try add(
            [
                "time_zone TEXT", "repeat_rule TEXT", "repeats_from_completion \(integer) DEFAULT 0",
                "remind_before TEXT", "remind_channel TEXT", "remind_to TEXT",
                "chain_position \(integer) DEFAULT 1",
                "chain_start \(sql.integer)", "next_id \(sql.id)", "pending_reminders TEXT",
            ], to: "todos", connection)
        try add(
            [
                "time_zone TEXT", "remind_before TEXT", "series_id \(sql.id)", "series_day \(sql.integer)",
                "overrides TEXT",
            ],
            to: "events", connection)
        try connection.run(
            script: """
                CREATE INDEX events_by_series ON events (series_id, starts_at, id) WHERE series_id IS NOT NULL;
                CREATE UNIQUE INDEX events_by_day ON events (series_id, series_day) WHERE series_id IS NOT NULL;

                CREATE TABLE series (
                    id \(sql.id) PRIMARY KEY, created_at \(integer), updated_at \(integer), version \(integer),
                    title TEXT, starts_at \(integer), ends_at \(sql.integer), time_zone TEXT NOT NULL,
                    capacity \(integer), is_bookable \(integer), remind_before TEXT, local_start \(integer),
                    local_end \(sql.integer), repeat_rule TEXT NOT NULL, except_days TEXT
                ) \(sql.keyedTable)
                """)
    }
}

extension Schema {
    private static func addGuests(_ connection: any DatabaseConnection) throws {
        try addPublicEvents(connection)
        try addParties(connection)
        try addNotices(connection)
    }

    private static func eventColumns(_ sql: Dialect) -> [String] {
        [
            "description TEXT", "location_name TEXT", "address TEXT", "tags TEXT",
            "is_public \(sql.integer) NOT NULL DEFAULT 0",
            "max_party_size \(sql.integer) NOT NULL DEFAULT 1",
            "has_waitlist \(sql.integer) NOT NULL DEFAULT 0",
        ]
    }

    /// `cancel_reason` is NULL unless the event is cancelled. `guests_left_at` is its end, while it has participants.
    private static func addPublicEvents(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        try add(eventColumns(sql), to: "series", connection)
        try add(
            eventColumns(sql) + [
                "waiting_count \(sql.integer) NOT NULL DEFAULT 0",
                "forgotten_count \(sql.integer) NOT NULL DEFAULT 0",
                "cancel_reason TEXT", "pending_reminders TEXT",
                "guests_left_at \(sql.integer)",
            ], to: "events", connection)
        try connection.run(
            script: """
                UPDATE events SET guests_left_at = coalesce(ends_at, starts_at) WHERE participant_count > 0;
                CREATE INDEX events_with_guests ON events (guests_left_at) WHERE guests_left_at IS NOT NULL;
                CREATE INDEX events_for_guests ON events (is_public, is_open, starts_at, id) WHERE is_public = 1;
                """)
    }

    /// `waits` is 1 or NULL. Every booking that is there already gets a secret of 128 random bits.
    private static func addParties(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        try add(
            [
                "seats \(sql.integer) NOT NULL DEFAULT 1", "note TEXT",
                "is_checked_in \(sql.integer) NOT NULL DEFAULT 0",
                "waits \(sql.integer)", "secret \(sql.id)",
            ], to: "participants", connection)
        let random: String =
            switch sql.engine {
            case .sqlite: "randomblob(16)"
            // One random UUID has only 122 such bits.
            case .postgres:
                "left(encode(sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())), 'hex'), 32)::uuid"
            }
        try connection.run(
            script: """
                UPDATE participants SET secret = \(random);

                CREATE INDEX participants_by_person ON participants (email_key, id) WHERE email_key IS NOT NULL;
                CREATE INDEX participants_on_a_waitlist ON participants (event_id, id) WHERE waits IS NOT NULL;
                CREATE INDEX participants_waiting ON participants (id) WHERE waits IS NOT NULL;
                """)
    }

    /// `mailbox_key` is set only in the notices that a guest's own write has caused.
    private static func addNotices(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        let integer = "\(sql.integer) NOT NULL"
        try add(
            ["is_notice \(integer) DEFAULT 0", "calendar TEXT", "mailbox_key TEXT"], to: "messages",
            connection)
        try add(["is_of_notice \(sql.integer)"], to: "changes", connection)
        try connection.run(
            script: """
                DROP INDEX IF EXISTS messages_by_state;
                CREATE INDEX messages_by_state ON messages (state, is_notice, id);
                CREATE INDEX messages_by_channel ON messages (channel, state, is_notice, id);
                CREATE INDEX messages_by_mailbox ON messages (mailbox_key, created_at) WHERE mailbox_key IS NOT NULL;

                CREATE TABLE broadcasts (
                    id \(sql.id) PRIMARY KEY, kind TEXT NOT NULL, created_at \(integer), event_id \(sql.id) NOT NULL,
                    event_version \(integer), cancel_reason TEXT, told_through \(sql.id), title TEXT,
                    starts_at \(integer), ends_at \(sql.integer), time_zone TEXT, capacity \(integer),
                    is_bookable \(integer), remind_before TEXT, \(eventColumns(sql).joined(separator: ", "))
                ) \(sql.keyedTable);
                CREATE INDEX broadcasts_by_event ON broadcasts (event_id);
                """)
    }
}

extension Schema {
    private static func addSearch(_ connection: any DatabaseConnection) throws {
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

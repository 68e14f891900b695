extension Schema {
    static func version1(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        let integer = "\(sql.integer) NOT NULL"
        let metadata =
            "id \(sql.id) PRIMARY KEY, created_at \(integer), updated_at \(integer), version \(integer)"
        try connection.run(
            script: """
                CREATE TABLE counters (last_id \(sql.id), last_change \(integer));
                INSERT INTO counters VALUES (NULL, 0);

                -- The columns from queued_at on are set only while the state is 'sending'.
                CREATE TABLE messages (
                    \(metadata), text TEXT NOT NULL, state TEXT NOT NULL, text_revision \(integer),
                    attempt_count \(integer), last_error TEXT, sent_at \(sql.integer), queued_at \(sql.integer),
                    next_attempt_at \(sql.integer), allows_retries \(sql.integer), failure_count \(sql.integer),
                    lease_id \(sql.id), due_at \(sql.integer)
                ) \(sql.keyedTable);
                CREATE INDEX messages_by_state ON messages (state, id);
                CREATE INDEX messages_by_due_time ON messages (due_at) WHERE due_at IS NOT NULL;

                CREATE TABLE attempts (
                    message_id \(sql.id) NOT NULL, number \(integer), started_at \(integer), duration_ms \(integer),
                    status \(sql.integer), error TEXT, PRIMARY KEY (message_id, number)
                ) \(sql.keyedTable);

                -- A missing due_at or sort_order is the largest integer, which sorts last in any database.
                CREATE TABLE todos (
                    \(metadata), due_at \(integer), is_all_day \(integer), is_completed \(integer),
                    sort_order \(integer), latitude \(sql.real), longitude \(sql.real), title TEXT NOT NULL,
                    location_name TEXT, address TEXT, description TEXT
                ) \(sql.keyedTable);
                CREATE INDEX todos_by_due_date ON todos (due_at, id);
                CREATE INDEX todos_by_order ON todos (sort_order, id);
                CREATE INDEX todos_by_completion ON todos (is_completed, id);

                -- is_open means bookable with a seat left.
                CREATE TABLE events (
                    \(metadata), title TEXT, starts_at \(integer), ends_at \(sql.integer), capacity \(integer),
                    is_bookable \(integer), participant_count \(integer), is_open \(integer),
                    CHECK (participant_count BETWEEN 0 AND capacity)
                ) \(sql.keyedTable);
                CREATE INDEX events_by_start ON events (starts_at, id);
                CREATE INDEX events_by_openness ON events (is_open, starts_at, id);

                CREATE TABLE participants (
                    \(metadata), event_id \(sql.id) NOT NULL, name TEXT NOT NULL, email TEXT, email_key TEXT
                ) \(sql.keyedTable);
                CREATE INDEX participants_by_event ON participants (event_id, id);
                CREATE UNIQUE INDEX participants_by_email ON participants (event_id, email_key)
                    WHERE email_key IS NOT NULL;

                CREATE TABLE receipts (
                    name \(sql.bytewiseText) PRIMARY KEY, fingerprint TEXT NOT NULL, resource_id \(sql.id) NOT NULL,
                    created_at \(integer)
                ) \(sql.keyedTable);
                CREATE INDEX receipts_by_age ON receipts (created_at);

                CREATE TABLE changes (
                    seq \(sql.integer) PRIMARY KEY, logged_at \(integer), kind TEXT, action TEXT, resource_id \(sql.id)
                );
                """)
    }
}

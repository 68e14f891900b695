import UseCases

/// The tables, as the steps that build them. A released step never changes; a new one is appended.
///
/// Instants are milliseconds since 1970, and flags are 0 or 1.
enum Schema {
    static let migrations: [@Sendable (Dialect) -> String] = [first]

    static let dataTables = [
        "attempts", "messages", "todos", "participants", "events", "receipts", "changes",
    ]

    /// Brings the database up to date in one transaction, so it ends wholly old or wholly new.
    static func migrate(
        _ connection: any DatabaseConnection, through steps: [@Sendable (Dialect) -> String] = migrations
    ) throws {
        try connection.begin(.migration)
        defer { connection.rollBack() }
        let version = try connection.schemaVersion()
        try requireKnown(version, latest: steps.count)
        guard version < steps.count else { return }
        for step in steps[version...] { try connection.run(script: step(connection.dialect)) }
        try connection.setSchemaVersion(steps.count)
        try connection.commit(announcing: false)
    }

    static func requireKnown(_ version: Int, latest: Int = migrations.count) throws(StoreError) {
        guard !(0...latest).contains(version) else { return }
        throw StoreError(
            .unavailable, "it has schema version \(version), and this Frontdesk knows only up to \(latest)",
            cure: "Run a newer Frontdesk, or restore a backup made by this one.")
    }

    /// For those who read without migrating.
    static func requireCurrent(_ connection: any DatabaseConnection) throws {
        let version = try connection.schemaVersion()
        try requireKnown(version)
        guard version == migrations.count else {
            throw StoreError(
                .unavailable, "it is not set up, or has an older schema",
                cure: "Run `frontdesk serve` on it once.")
        }
    }

    private static func first(_ sql: Dialect) -> String {
        let integer = "\(sql.integer) NOT NULL"
        let metadata =
            "id \(sql.id) PRIMARY KEY, created_at \(integer), updated_at \(integer), version \(integer)"
        return """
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
            """
    }
}

extension Schema {
    static func addGuests(_ connection: any DatabaseConnection) throws {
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
        let sql: Dialect = connection.dialect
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
        let sql: Dialect = connection.dialect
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
        let sql: Dialect = connection.dialect
        let integer: String = "\(sql.integer) NOT NULL"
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

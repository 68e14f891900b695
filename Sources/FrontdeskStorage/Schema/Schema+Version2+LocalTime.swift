extension Schema {
    /// A wall-clock time is stored as though it were in UTC, and a day as its number since 1970-01-01.
    static func addLocalTime(_ connection: any DatabaseConnection) throws {
        let sql: Dialect = connection.dialect
        let integer: String = "\(sql.integer) NOT NULL"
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

import FrontdeskJSON

extension Schema {
    static func version3(_ connection: any DatabaseConnection) throws {
        try addFeedsOfTokens(connection)
        try addOriginsOfMessages(connection)
        try addRecipientKeysOfToDos(connection)
        try add(["failure_count INTEGER NOT NULL DEFAULT 0"], to: "jobs", connection)
        try addQueuesOfNotices(connection)
        try addSettings(connection)
        try addTerms(connection)
        try addBookingRules(connection)
        try addGuestsAsPeople(connection)
        try reduceRecipientKeysToAddresses(connection)
        try keepEventsOfBroadcastsAsJSON(connection)
        try replaceSearchIndex(connection)
        try connection.run(
            script: """
                CREATE INDEX events_of_several_days ON events (starts_at, id) WHERE ends_at - starts_at > 86400000;

                -- Whole days and times are apart, since their order among each other depends on the time zone.
                DROP INDEX todos_by_due_date;
                CREATE INDEX todos_by_due_date ON todos (is_completed, is_all_day, due_at, id, sort_order);
                """)
    }

    /// `feed_types` is NULL in a token that is not bound to one feed.
    private static func addFeedsOfTokens(_ connection: any DatabaseConnection) throws {
        try add(["feed_types TEXT", "feed_tags TEXT"], to: "tokens", connection)
    }

    /// `origin` is 0 for a client's own message, 1 for a notice and 2 for a to-do's reminder.
    private static func addOriginsOfMessages(_ connection: any DatabaseConnection) throws {
        try connection.run(
            script: """
                ALTER TABLE messages RENAME COLUMN is_notice TO origin;
                ALTER TABLE changes RENAME COLUMN is_of_notice TO origin;
                UPDATE messages SET origin = 2 WHERE cause_type = 'todo.reminder';
                UPDATE changes SET origin = 2 WHERE resource_id IN (SELECT id FROM messages WHERE origin = 2);
                """)
    }

    /// `caused_by` is `guest`, `staff` or NULL. `queue_id` is set while a notice is queued, and stays in the one that
    /// counts towards the hourly limit; `Schema.migrate` fills it. `is_outdated` is 1 or NULL.
    private static func addQueuesOfNotices(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        try add(["next_slot \(sql.integer)"], to: "channels", connection)
        try add(
            ["is_outdated \(sql.integer)", "queue_id \(sql.id)", "is_for_mailbox \(sql.integer)"],
            to: "messages", connection)
        try connection.run(
            script: """
                DROP INDEX messages_by_mailbox;
                DROP INDEX messages_by_age;
                ALTER TABLE messages RENAME COLUMN mailbox_key TO caused_by;
                UPDATE messages SET caused_by = 'guest' WHERE caused_by IS NOT NULL;
                UPDATE messages SET is_for_mailbox = 1 WHERE state = 'sending' AND calendar IS NOT NULL;
                CREATE INDEX messages_by_queue ON messages (queue_id, sent_at, id) WHERE queue_id IS NOT NULL;
                CREATE INDEX messages_by_age ON messages (updated_at)
                    WHERE state || '' IN ('sent', 'failed') OR is_outdated IS NOT NULL;
                """)
    }

    /// `is_owner` is 1 or NULL. `guest_key` names the guest whom a message is about, if it is not to her present address.
    private static func addSettings(_ connection: any DatabaseConnection) throws {
        try add(["is_owner \(connection.dialect.integer)"], to: "tokens", connection)
        try add(["guest_key TEXT"], to: "messages", connection)
        try connection.run(
            script: """
                CREATE TABLE documents (name TEXT PRIMARY KEY, content TEXT NOT NULL);
                CREATE INDEX tokens_of_owners ON tokens (is_owner) WHERE is_owner IS NOT NULL;
                CREATE INDEX messages_by_guest ON messages (guest_key, id) WHERE guest_key IS NOT NULL;
                """)
    }

    /// `course_start` and `pinned` are for the dates of a course, and the two columns of an enrolment in each of its parties.
    private static func addTerms(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        let integer = "\(sql.integer) NOT NULL"
        let forgotten = ["checked_in", "waiting", "late", "no_shows"].map {
            "forgotten_\($0) \(integer) DEFAULT 0"
        }
        try add(["host TEXT", "is_course \(integer) DEFAULT 0"], to: "series", connection)
        try add(
            ["host TEXT", "host_key TEXT", "pinned TEXT", "course_start \(sql.integer)"] + forgotten,
            to: "events",
            connection)
        try add(["enrolment_id \(sql.id)", "enrolment_secret \(sql.id)"], to: "participants", connection)
        try connection.run(
            script: """
                CREATE INDEX events_by_host ON events (host_key, starts_at, id) WHERE host_key IS NOT NULL;
                CREATE INDEX participants_by_enrolment ON participants (enrolment_id) WHERE enrolment_id IS NOT NULL;
                CREATE TABLE closures (
                    id \(sql.id) PRIMARY KEY, created_at \(integer), updated_at \(integer), version \(integer),
                    reason TEXT NOT NULL, tag TEXT, first_day \(integer), last_day \(integer)
                ) \(sql.keyedTable);
                CREATE INDEX closures_by_day ON closures (first_day, id);
                """)
    }

    /// The index for guests holds the instants, so that looking for an open event reads no row of a closed one.
    private static func addBookingRules(_ connection: any DatabaseConnection) throws {
        let integer = connection.dialect.integer
        let rules = ["opens_before TEXT", "closes_before TEXT", "cancel_before TEXT"]
        try add(rules, to: "series", connection)
        try add(
            rules + ["opens_at", "closes_at", "cancel_by"].map { "\($0) \(integer)" }
                + ["reschedule_count \(integer) NOT NULL DEFAULT 0"], to: "events", connection)
        try add(
            ["known_reschedule_count", "is_never_late", "earlier_event_versions"].map {
                "\($0) \(integer) NOT NULL DEFAULT 0"
            }, to: "participants", connection)
        try connection.run(
            script: """
                DROP INDEX events_for_guests;
                CREATE INDEX events_for_guests ON events (is_public, is_open, starts_at, id, opens_at, closes_at, course_start)
                    WHERE is_public = 1;
                """)
    }

    /// `answers` is a JSON array, or NULL. `Schema.migrate` makes the guests.
    private static func addGuestsAsPeople(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        let integer = "\(sql.integer) NOT NULL"
        let metadata =
            "id \(sql.id) PRIMARY KEY, created_at \(integer), updated_at \(integer), version \(integer)"
        try add(["guest_id \(sql.id)", "answers TEXT", "language TEXT"], to: "participants", connection)
        try connection.run(
            script: """
                CREATE TABLE guests (
                    \(metadata), email TEXT NOT NULL, name TEXT, phone TEXT, language TEXT, note TEXT,
                    is_kept \(integer), link_key \(sql.id) NOT NULL, email_key TEXT NOT NULL
                ) \(sql.keyedTable);
                CREATE UNIQUE INDEX guests_by_email ON guests (email_key);
                DROP INDEX participants_by_email;
                DROP INDEX participants_by_person;
                CREATE INDEX participants_by_person ON participants (email_key, id, event_id, is_checked_in)
                    WHERE email_key IS NOT NULL;

                CREATE TABLE cancellations (
                    \(metadata), event_id \(sql.id) NOT NULL, participant_id \(sql.id) NOT NULL, guest_id \(sql.id),
                    name TEXT NOT NULL, seats \(integer), kind TEXT NOT NULL
                ) \(sql.keyedTable);
                CREATE INDEX cancellations_by_event ON cancellations (event_id, id);
                CREATE INDEX cancellations_by_guest ON cancellations (guest_id, id) WHERE guest_id IS NOT NULL;
                """)
    }

    private static func addRecipientKeysOfToDos(_ connection: any DatabaseConnection) throws {
        try add(["remind_key TEXT"], to: "todos", connection)
        try fill("remind_key", of: "todos", from: "remind_to", where: "remind_to IS NOT NULL", connection) {
            $0.lowercased()
        }
        try connection.run(
            script: "CREATE INDEX todos_by_recipient ON todos (remind_key, id) WHERE remind_key IS NOT NULL")
    }

    /// Staff could save `<a@example.com>`, `mailto:a@example.com` and `a@example.com.`, which erasure must find.
    private static func reduceRecipientKeysToAddresses(_ connection: any DatabaseConnection) throws {
        let key = "recipient_key"
        let isDecorated = ["%>", "mailto:%", "%.", "%,", "%;"].map { "\(key) LIKE '\($0)'" }
        try fill(key, of: "messages", from: key, where: isDecorated.joined(separator: " OR "), connection) {
            old in
            var address = old[...]
            while let last = address.last, ".,;".contains(last) { address.removeLast() }
            if address.hasSuffix(">"), let bracket = address.lastIndex(of: "<") {
                address = address[bracket...].dropFirst().dropLast()
            }
            return String(address.dropFirst(address.hasPrefix("mailto:") ? "mailto:".count : 0))
        }
    }

    /// The old index kept hashes of deleted words, from which they could be guessed, so none of it stays.
    /// `Schema.migrate` fills the new tables.
    private static func replaceSearchIndex(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        let words = "words \(sql.bytewiseText) NOT NULL"
        try connection.run(
            script: """
                CREATE TABLE messages_words (id \(sql.id) PRIMARY KEY, \(words)) \(sql.keyedTable);
                CREATE TABLE todos_words (id \(sql.id) PRIMARY KEY, \(words)) \(sql.keyedTable);
                CREATE TABLE participants_words (id \(sql.id) PRIMARY KEY, \(words)) \(sql.keyedTable);
                CREATE TABLE guests_words (id \(sql.id) PRIMARY KEY, \(words)) \(sql.keyedTable);
                CREATE TABLE events_words (
                    id \(sql.id) NOT NULL UNIQUE, starts_at \(sql.integer) NOT NULL, \(words), PRIMARY KEY (starts_at, id)
                ) \(sql.keyedTable)
                """)
        let replaced = ["messages", "todos", "events", "participants"]
        for table in replaced {
            try connection.run(script: "DROP TABLE \(table)_tokens")
            if sql.engine == .sqlite { try connection.run(script: "DROP TABLE \(table)_index") }
        }
        // The planner's statistics would keep samples of words that have since been erased.
        for table in replaced + ["guests"] where sql.engine == .postgres {
            try connection.run(script: "ALTER TABLE \(table)_words ALTER COLUMN words SET STATISTICS 0")
        }
    }

    /// The table is made anew, since SQLite cannot drop a column before 3.35.
    private static func keepEventsOfBroadcastsAsJSON(_ connection: any DatabaseConnection) throws {
        let sql = connection.dialect
        var rows: [[DatabaseValue]] = []
        try connection.run("SELECT * FROM broadcasts", []) { row in
            let event = try JSONWriter.bytes(JSON.object(eventMembers(in: &row)).write)
            let values: [any SQLValue] = try [
                row.id("id"), row.text("kind"), row.integer("created_at"), row.id("event_id"),
                row.integer("event_version"),
                row.text("cancel_reason"), row.id("told_through"), String(decoding: event, as: UTF8.self),
            ]
            rows.append(values.map(\.databaseValue))
            return true
        }
        try connection.run(
            script: """
                DROP TABLE broadcasts;
                CREATE TABLE broadcasts (
                    id \(sql.id) PRIMARY KEY, kind TEXT NOT NULL, created_at \(sql.integer) NOT NULL, event_id \(sql.id) NOT NULL,
                    event_version \(sql.integer) NOT NULL, cancel_reason TEXT, told_through \(sql.id), event TEXT NOT NULL
                ) \(sql.keyedTable);
                CREATE INDEX broadcasts_by_event ON broadcasts (event_id);
                """)
        for values in rows {
            try connection.run("INSERT INTO broadcasts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)", values)
        }
    }

    private static func eventMembers(in row: inout Row) throws -> [JSON.Member] {
        var members: [JSON.Member] = []
        func add(_ name: String, _ value: JSON?) { members.append(JSON.Member(name, value ?? .null)) }
        for (name, column) in [
            ("title", "title"), ("description", "description"), ("timeZone", "time_zone"),
            ("locationName", "location_name"),
            ("address", "address"), ("remindBefore", "remind_before"),
        ] {
            add(name, try row.text(column).map(JSON.string))
        }
        for (name, column) in [
            ("capacity", "capacity"), ("isBookable", "is_bookable"), ("isPublic", "is_public"),
            ("maxPartySize", "max_party_size"),
            ("hasWaitlist", "has_waitlist"),
        ] {
            add(name, try row.integer(column).map { .number(String($0)) })
        }
        for (name, column) in [("startDate", "starts_at"), ("endDate", "ends_at")] {
            add(name, try row.instant(column).map { .string($0.description) })
        }
        add("tags", .array(try row.lines("tags").map(JSON.string)))
        return members
    }

    private static func fill(
        _ column: String, of table: String, from source: String, where condition: String,
        _ connection: any DatabaseConnection, with convert: (String) -> String
    ) throws {
        var updates: [[DatabaseValue]] = []
        try connection.run("SELECT id, \(source) FROM \(table) WHERE \(condition)", []) { row in
            updates.append(try [.text(convert(row.text(source).required())), .id(row.id("id").required())])
            return true
        }
        for values in updates {
            try connection.run("UPDATE \(table) SET \(column) = ?1 WHERE id = ?2", values)
        }
    }
}

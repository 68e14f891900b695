import Domain

extension SQLTransaction: MessageRepository {
    private static let messages = Table(
        "messages",
        columns: [
            "text", "state", "text_revision", "attempt_count", "last_error", "sent_at", "queued_at",
            "next_attempt_at", "allows_retries", "failure_count", "lease_id", "due_at",
        ])

    func message(_ id: ID) throws -> Message? {
        try first(Self.messages.find, [id], read: Message.init)
    }

    func messages(in state: Message.State?, _ page: PageRequest) throws -> Page<Message> {
        var query = ListQuery(Self.messages.select, orderBy: "id DESC")
        query.require("state =", state?.rawValue)
        query.require("id <", page.after?.id)
        return try self.page(page, of: [query], read: Message.init) { Cursor(id: $0.id) }
    }

    func save(_ message: Message) throws {
        let queued = message.queued
        let values: [any SQLValue] = [
            message.text, message.state.rawValue, message.textRevision, message.attemptCount,
            message.lastError,
            message.sentAt, queued?.since, queued?.nextAttemptAt, queued?.allowsRetries, queued?.failureCount,
            queued?.lease?.id, queued?.dueAt,
        ]
        try save(message.metadata, values, in: Self.messages)
    }

    func deleteMessage(_ id: ID) throws {
        try modify("DELETE FROM attempts WHERE message_id = ?1", [id])
        try modify(Self.messages.delete, [id])
    }

    func messages(dueBy instant: Instant, limit: Int) throws -> [Message] {
        try all(
            "\(Self.messages.select) WHERE due_at <= ?1 ORDER BY due_at LIMIT ?2 \(connection.dialect.skipLocked)",
            [instant, limit], read: Message.init)
    }

    func earliestDueTime() throws -> Instant? {
        try first("SELECT min(due_at) FROM messages WHERE due_at IS NOT NULL") { $0.instant() }
    }

    func queuedMessageCount() throws -> Int {
        try first("SELECT count(*) FROM messages WHERE due_at IS NOT NULL") { $0.int() }.needed()
    }

    /// The condition on `due_at` is always true, and lets the index of queued messages find them.
    func revokeLeases() throws {
        try modify(
            """
            UPDATE messages SET lease_id = NULL, due_at = next_attempt_at
            WHERE due_at >= ?1 AND lease_id IS NOT NULL
            """, [Instant.earliest])
    }

    func attempts(of messageID: ID, _ page: PageRequest) throws -> Page<Attempt> {
        var query = ListQuery(
            "SELECT number, started_at, duration_ms, status, error FROM attempts", orderBy: "number")
        query.require("message_id =", messageID)
        query.require("number >", page.after?.key)
        return try self.page(page, of: [query]) { row in
            try Attempt(
                messageID: messageID, number: row.int().needed(), startedAt: row.instant().needed(),
                duration: .milliseconds(row.integer().needed()), status: row.int(), error: row.text())
        } cursor: {
            Cursor(key: Int64($0.number), id: messageID)
        }
    }

    func save(_ attempt: Attempt) throws {
        try modify(
            """
            INSERT INTO attempts (message_id, number, started_at, duration_ms, status, error)
            VALUES (?1, ?2, ?3, ?4, ?5, ?6)
            """,
            [
                attempt.messageID, attempt.number, attempt.startedAt, attempt.duration.milliseconds,
                attempt.status, attempt.error,
            ])
    }
}

extension Message {
    fileprivate init(_ row: inout any Row) throws {
        try self.init(
            metadata: row.metadata(), text: row.text().needed(),
            state: row.text().flatMap(State.init).needed(),
            textRevision: row.int().needed(), attemptCount: row.int().needed(), lastError: row.text(),
            sentAt: row.instant())
        guard let since = row.instant() else { return }
        queued = try QueueEntry(
            since: since, nextAttemptAt: row.instant().needed(), allowsRetries: row.flag(),
            failureCount: row.int().needed())
        if let id = row.id() { queued?.lease = Lease(id: id, expiresAt: try row.instant().needed()) }
    }
}

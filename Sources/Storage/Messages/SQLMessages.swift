import Domain
import UseCases

extension Message: TableRecord {
    static let table: Table<Message> = Table(
        "messages",
        [
            Column("text") { $0.text },
            Column("channel") { $0.envelope.channel },
            Column("recipient") { $0.envelope.to },
            Column("title") { $0.envelope.title },
            Column("priority") { $0.envelope.priority },
            Column("send_at") { $0.envelope.sendAt },
            Column("cause_type") { $0.cause?.kind.rawValue },
            Column("state") { $0.state.rawValue },
            Column("text_revision") { $0.textRevision },
            Column("attempt_count") { $0.attemptCount },
            Column("last_error") { $0.lastError },
            Column("sent_at") { $0.sentAt },
            Column("queued_at") { $0.queued?.since },
            Column("next_attempt_at") { $0.queued?.nextAttemptAt },
            Column("allows_retries") { $0.queued?.allowsRetries },
            Column("failure_count") { $0.queued?.failureCount },
            Column("is_for_inbox") { $0.queued?.isForInbox },
            Column("cause_id") { $0.cause?.id },
            Column("calendar") { $0.calendar },
            Column("mailbox_key") { $0.isCausedByGuest ? $0.envelope.to?.mailboxKey : nil },
            Column("is_notice") { $0.isNotice },
            Column("recipient_key") { $0.envelope.to?.emailKey },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row),
            text: row.text("text").needed(),
            envelope: Envelope(
                channel: row.text("channel").needed(),
                to: row.text("recipient"),
                title: row.text("title"),
                priority: row.int("priority").needed(),
                sendAt: row.instant("send_at")),
            cause: row.text("cause_type").map {
                try Cause(Cause.Kind(rawValue: $0).needed(), id: row.id("cause_id").needed())
            },
            state: row.text("state").flatMap(State.init).needed(),
            textRevision: row.int("text_revision").needed(),
            attemptCount: row.int("attempt_count").needed(),
            lastError: row.text("last_error"),
            sentAt: row.instant("sent_at"),
            queued: row.instant("queued_at").map { since in
                try QueueEntry(
                    since: since,
                    nextAttemptAt: row.instant("next_attempt_at").needed(),
                    allowsRetries: row.flag("allows_retries"),
                    failureCount: row.int("failure_count").needed(),
                    isForInbox: row.flag("is_for_inbox"))
            })
        if isNotice {
            (calendar, isCausedByGuest) = try (row.text("calendar"), row.text("mailbox_key") != nil)
        }
    }
}

extension Attempt: TableRecord {
    static let table: Table<Attempt> = Table(
        "attempts", key: [Column("message_id") { $0.messageID }, Column("number") { $0.number }],
        [
            Column("started_at") { $0.startedAt },
            Column("duration_ms") { $0.duration.milliseconds },
            Column("status") { $0.status },
            Column("error") { $0.error },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            messageID: row.id("message_id").needed(),
            number: row.int("number").needed(),
            startedAt: row.instant("started_at").needed(),
            duration: .milliseconds(row.integer("duration_ms").needed()),
            status: row.int("status"),
            error: row.text("error"))
    }
}

struct SQLMessages: MessageRepository {
    let transaction: SQLTransaction

    func find(_ id: ID) throws -> Message? { try transaction.find(id) }
    func insert(_ message: Message) throws { try transaction.insert(message) }
    func save(_ message: Message) throws { try transaction.save(message) }
    func add(_ attempt: Attempt) throws { try transaction.insert(attempt) }

    func save(_ messages: [Message]) throws { try transaction.save(contentsOf: messages) }

    func delete(_ ids: [ID]) throws {
        try transaction.forEachList(of: ids) {
            try transaction.modify("DELETE FROM attempts WHERE message_id IN (\($0))", values: $1)
        }
        try transaction.delete(ids, of: .message)
    }

    func list(_ filter: MessageFilter, _ page: PageRequest) throws -> Page<Message> {
        try transaction.page(page, matching: filter.search, cursor: { Cursor(id: $0.id) }) {
            page, candidates in
            try transaction.page(page, of: [query(filter, after: page.after)], among: candidates) {
                Cursor(id: $0.id)
            }
        }
    }

    private func query(_ filter: MessageFilter, after cursor: Cursor?) -> ListQuery {
        var query = ListQuery(Message.table.select, after: cursor, isDescending: !filter.isOldestFirst)
        if filter.to != nil || filter.causeID != nil {
            // One recipient or cause has few messages. An expression keeps the planner off the other indexes.
            query.require("cause_id =", filter.causeID)
            query.require("recipient_key\(filter.causeID == nil ? "" : " || ''") =", filter.to?.emailKey)
            query.require("channel || '' =", filter.channel)
            query.require("state || '' =", filter.state?.rawValue)
            query.require("(is_notice + 0) =", filter.isNotice)
        } else if filter.channel != nil || filter.state != nil || filter.isNotice != nil {
            query.require("channel =", filter.channel)
            query.merge(Self.stretches(filter.state, isNotice: filter.isNotice))
        }
        return query
    }

    /// The indexes by state and by channel have one for each state, with and without the notices.
    private static func stretches(_ state: Message.State?, isNotice: Bool?) -> [String] {
        (state.map { [$0] } ?? Message.State.allCases).flatMap { state in
            (isNotice.map { [$0] } ?? [false, true]).map {
                "state = '\(state.rawValue)' AND is_notice = \($0 ? 1 : 0)"
            }
        }
    }

    func notices(createdBefore instant: Instant, limit: Int) throws -> [Message] {
        var query = ListQuery(Message.table.select, orderBy: "id")
        query.merge(Self.stretches(nil, isNotice: true))
        return try transaction.page(PageRequest(limit: limit), of: [query]) { (message: Message) in
            Cursor(id: message.id)
        }
        .items.filter { $0.metadata.createdAt < instant }
    }

    func noticeCount(mailboxKey: String, in span: Range<Instant>) throws -> Int {
        try transaction.first(
            "SELECT count(*) AS count FROM messages WHERE mailbox_key = ?1 AND created_at >= ?2 AND created_at < ?3",
            [mailboxKey, span.lowerBound, span.upperBound]
        ) { try $0.int("count") }.needed()
    }

    func queuedCount(in channel: String) throws -> Int {
        try transaction.first(
            "SELECT count(*) AS count FROM messages WHERE channel = ?1 AND state = 'sending'", [channel]
        ) {
            try $0.int("count")
        }.needed()
    }

    func finished(before instant: Instant, limit: Int) throws -> [Message] {
        try transaction.all(
            "\(Message.table.select) WHERE state || '' IN ('sent', 'failed') AND updated_at < ?1 ORDER BY updated_at LIMIT ?2",
            [instant, limit], read: Message.init)
    }

    func attempts(of messageID: ID, _ page: PageRequest) throws -> Page<Attempt> {
        var query = ListQuery(Attempt.table.select, orderBy: "number")
        query.require("message_id =", messageID)
        query.require("number >", page.after?.key)
        return try transaction.page(page, of: [query]) { Cursor(key: Int64($0.number), id: messageID) }
    }
}

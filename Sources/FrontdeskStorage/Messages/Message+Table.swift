import Domain

extension Message: TableRecord {
    package static let table: Table<Message> = Table(
        "messages",
        [
            Column("text") { $0.text },
            Column(fieldsOf: { $0.envelope }, renaming: ["to": "recipient"]),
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
            Column("calendar") { $0.notice.lastEntry },
            Column("caused_by") { $0.notice.trigger == .broadcast ? nil : $0.notice.trigger.rawValue },
            Column("guest_key") { $0.notice.guestKey },
            Column("is_outdated") { $0.notice.isOutdated ? true : nil },
            Column("queue_id") { $0.queueID },
            Column("is_for_mailbox") { $0.queued?.isForMailbox },
            Column("origin") { $0.origin.rawValue },
            Column("recipient_key") { $0.envelope.to?.emailKey },
        ])

    package init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row),
            text: row.text("text").required(),
            envelope: row.fields(),
            cause: row.text("cause_type").map {
                try Cause(Cause.Kind(rawValue: $0).required(), id: row.id("cause_id").required())
            },
            state: row.text("state").flatMap(State.init).required(),
            textRevision: row.int("text_revision").required(),
            attemptCount: row.int("attempt_count").required(),
            lastError: row.text("last_error"),
            sentAt: row.instant("sent_at"),
            queued: row.instant("queued_at").map { since in
                try QueueEntry(
                    since: since,
                    nextAttemptAt: row.instant("next_attempt_at").required(),
                    allowsRetries: row.flag("allows_retries"),
                    failureCount: row.int("failure_count").required(),
                    isForInbox: row.flag("is_for_inbox"))
            })
        notice.guestKey = try row.text("guest_key")
        guard isNotice else { return }
        notice.lastEntry = try row.text("calendar")
        notice.trigger =
            try row.text("caused_by").map { try Notice.Trigger(rawValue: $0).required() } ?? .broadcast
        notice.isOutdated = try row.flag("is_outdated")
        notice.isCounted = try row.id("queue_id") != nil && state == .sent
        queued?.isForMailbox = try row.flag("is_for_mailbox")
    }

    package static func wereDeleted(_ ids: [ID], in transaction: WriteTransaction) throws {
        try deleteSearchEntries(ids, in: transaction)
        try transaction.forEachList(of: ids) {
            try transaction.modify("DELETE FROM attempts WHERE message_id IN (\($0))", values: $1)
        }
    }
}

extension Attempt: TableRecord {
    package static let table: Table<Attempt> = Table(
        "attempts", key: [Column("message_id") { $0.messageID }, Column("number") { $0.number }],
        [
            Column("started_at") { $0.startedAt },
            Column("duration_ms") { $0.duration.milliseconds },
            Column("status") { $0.status },
            Column("error") { $0.error },
        ])

    package init(_ row: inout Row) throws {
        try self.init(
            messageID: row.id("message_id").required(),
            number: row.int("number").required(),
            startedAt: row.instant("started_at").required(),
            duration: .milliseconds(row.integer("duration_ms").required()),
            status: row.int("status"),
            error: row.text("error"))
    }
}

import Domain

package struct MessageRepository {
    private static let queued: SQL =
        "\(Message.table.select) WHERE queue_id = ?1 AND sent_at IS NULL ORDER BY id LIMIT ?2"

    let transaction: Transaction

    package func find(_ id: ID) throws -> Message? { try transaction.find(id) }

    package func list(_ filter: MessageFilter, _ page: PageRequest) throws -> Page<Message> {
        try transaction.page(page, of: [query(filter, after: page.after)]) { Cursor(id: $0.id) }
    }

    private func query(_ filter: MessageFilter, after cursor: Cursor?) -> ListQuery {
        var query = ListQuery(Message.table.select, after: cursor, isDescending: !filter.isOldestFirst)
        query.require("guest_key =", filter.guest?.emailKey)
        if filter.to != nil || filter.causeID != nil {
            // One recipient or cause has few messages. An expression keeps the planner off the other indexes.
            query.require("cause_id =", filter.causeID)
            query.require("recipient_key\(filter.causeID == nil ? "" : " || ''") =", filter.to?.emailKey)
            query.require("channel || '' =", filter.channel)
            query.require("state || '' =", filter.state?.rawValue)
            for origin in Message.Origin.allCases where !filter.origins.contains(origin) {
                query.require("(origin + 0) <>", origin.rawValue)
            }
        } else if filter.channel != nil || filter.state != nil || filter.origins != Message.Origin.allCases {
            query.require("channel =", filter.channel)
            query.merge(Self.stretches(filter.state, origins: filter.origins))
        }
        // Nearly all of a desk's messages are notices that have been sent.
        let areFew =
            filter.to != nil || filter.causeID != nil || !filter.origins.contains(.notice)
            || filter.state ?? .sent != .sent
        query.require(
            filter.search, in: Message.searchIndex, by: areFew ? .checkEachRow : .scanEntries,
            dialect: transaction.connection.dialect)
        return query
    }

    /// The indexes by state and by channel have one stretch for each state and origin.
    private static func stretches(_ state: Message.State?, origins: [Message.Origin]) -> [String] {
        (state.map { [$0] } ?? Message.State.allCases).flatMap { state in
            origins.map {
                "state = '\(state.rawValue)' AND origin = \($0.rawValue)"
            }
        }
    }

    /// Those that are still queued are left out.
    package func notices(createdBefore instant: Instant, limit: Int) throws -> [Message] {
        var query = ListQuery(Message.table.select, orderBy: "id")
        query.merge(
            Message.State.allCases.filter { $0 != .sending }.flatMap {
                Self.stretches($0, origins: [.notice])
            })
        return try transaction.page(PageRequest(limit: limit), of: [query]) { (message: Message) in
            Cursor(id: message.id)
        }
        .items.filter { $0.metadata.createdAt < instant }
    }

    /// Oldest first.
    package func notices(inQueue id: ID, limit: Int = .max) throws -> [Message] {
        try transaction.all(Self.queued, [id, limit], read: Message.init)
    }

    /// When the e-mails left that count towards a queue's hourly limit.
    package func countedTimes(inQueue id: ID, within span: Range<Instant>) throws -> [Instant] {
        try transaction.all(
            "SELECT sent_at FROM messages WHERE queue_id = ?1 AND sent_at >= ?2 AND sent_at < ?3",
            [id, span.lowerBound, span.upperBound]
        ) { try $0.instant("sent_at").required() }
    }

    package func queuedCount(in channel: String) throws -> Int {
        try transaction.first(
            "SELECT count(*) AS count FROM messages WHERE channel = ?1 AND state = 'sending'", [channel]
        ) {
            try $0.int("count")
        }.required()
    }

    package func queuedCount() throws -> Int {
        try transaction.first("SELECT count(*) AS count FROM messages WHERE state = 'sending'") {
            try $0.int("count")
        }.required()
    }

    /// The messages that are sent, failed or outdated, and were last changed before `instant`.
    package func finished(before instant: Instant, limit: Int) throws -> [Message] {
        try transaction.all(
            "\(Message.table.select) WHERE (state || '' IN ('sent', 'failed') OR is_outdated IS NOT NULL) AND updated_at < ?1 ORDER BY updated_at LIMIT ?2",
            [instant, limit], read: Message.init)
    }

    /// Oldest first.
    package func attempts(of messageID: ID, _ page: PageRequest) throws -> Page<Attempt> {
        var query = ListQuery(Attempt.table.select, orderBy: "number")
        query.require("message_id =", messageID)
        query.require("number >", page.after?.key)
        return try transaction.page(page, of: [query]) { Cursor(key: Int64($0.number), id: messageID) }
    }
}

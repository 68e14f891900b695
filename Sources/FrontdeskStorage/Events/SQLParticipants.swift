import Domain
import FrontdeskUseCases

extension Participant: TableRecord {
    static let table: Table<Participant> = Table(
        "participants",
        [
            Column("event_id") { $0.eventID },
            Column(fieldsOf: { $0.details }),
            Column("waits") { $0.status == .waiting ? true : nil },
            Column("secret") { $0.secret.randomBits },
            Column("email_key") { $0.details.emailKey },
        ])

    init(_ row: inout Row) throws {
        let metadata: Metadata = try Metadata(&row)
        try self.init(
            metadata: metadata, eventID: row.id("event_id").needed(),
            details: row.fields(),
            status: row.flag("waits") ? .waiting : .booked,
            secret: BookingSecret(for: metadata.id, randomBits: row.id("secret").needed()))
    }
}

struct SQLParticipants: ParticipantRepository {
    let transaction: SQLTransaction

    func find(_ id: ID) throws -> Participant? { try transaction.find(id) }
    func insert(_ participant: Participant) throws { try transaction.insert(participant) }
    func save(_ participant: Participant) throws { try transaction.save(participant) }

    func delete(_ ids: [ID]) throws { try transaction.delete(ids, of: Participant.self) }

    func find(_ secret: BookingSecret) throws -> Participant? {
        try transaction.first(
            "\(Participant.table.select) WHERE id >= ?1 AND id <= ?2 AND (secret) = ?3",
            [secret.ids.lowerBound, secret.ids.upperBound, secret.randomBits], read: Participant.init)
    }

    func deleteSome(in eventID: ID, limit: Int) throws -> Bool {
        let ids = try transaction.all(
            "SELECT id FROM participants WHERE event_id = ?1 ORDER BY id LIMIT ?2", [eventID, limit]
        ) { try $0.id("id").needed() }
        try delete(ids)
        return ids.count == limit
    }

    func list(_ filter: ParticipantFilter, _ page: PageRequest) throws -> Page<Participant> {
        try transaction.page(page, of: [query(filter, after: page.after)]) { Cursor(id: $0.id) }
    }

    private func query(_ filter: ParticipantFilter, after cursor: Cursor?) -> ListQuery {
        var query = ListQuery(Participant.table.select, after: cursor ?? Cursor(id: .min))
        query.require("event_id =", filter.eventID)
        query.require("email_key =", filter.email?.emailKey)
        if let status = filter.status {
            // One address has few bookings. An expression keeps the planner off the indexes of the waiting.
            query.require(
                "\(filter.email == nil ? "waits" : "waits + 0") IS \(status == .waiting ? "NOT " : "")NULL")
        }

        if filter.eventID == nil { query.require("EXISTS (SELECT 1 FROM events WHERE events.id = event_id)") }
        let areFew = filter.eventID != nil || filter.email != nil || filter.status == .waiting
        query.require(
            filter.search, in: Participant.searchIndex, by: areFew ? .checkEachRow : .scanEntries,
            dialect: transaction.connection.dialect)
        return query
    }

    func count(emailKey: String, in eventID: ID) throws -> Int {
        let sql = SQL(
            "SELECT id FROM participants WHERE event_id = ?1 AND email_key = ?2 LIMIT 100",
            onlyTable: Participant.table.name)
        return try transaction.all(sql, [eventID, emailKey]) { _ in }.count
    }

    func countWithEmail(in eventID: ID) throws -> Int {
        let sql: SQL =
            "SELECT count(*) AS count FROM participants WHERE event_id = ?1 AND email_key IS NOT NULL"
        return try transaction.first(sql, [eventID]) { try $0.int("count") }.needed()
    }

    func waitlistPosition(of party: Participant) throws -> Int {
        let sql: SQL =
            "SELECT count(*) AS count FROM participants WHERE event_id = ?1 AND waits IS NOT NULL AND id <= ?2"
        return try transaction.first(sql, [party.eventID, party.id]) { try $0.int("count") }.needed()
    }
}

import Domain
import UseCases

extension Participant: TableRecord {
    static let table: Table<Participant> = Table(
        "participants",
        [
            Column("event_id") { $0.eventID },
            Column("name") { $0.details.name },
            Column("email") { $0.details.email },
            Column("email_key") { $0.details.emailKey },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row), eventID: row.id("event_id").needed(),
            details: Details(name: row.text("name").needed(), email: row.text("email")))
    }
}

struct SQLParticipants: ParticipantRepository {
    let transaction: SQLTransaction

    func find(_ id: ID) throws -> Participant? { try transaction.find(id) }
    func save(_ participant: Participant) throws { try transaction.save(participant) }
    func delete(_ id: ID) throws { try transaction.modify(Participant.table.delete, [id]) }

    func add(_ participants: [Participant]) throws { try transaction.save(contentsOf: participants) }

    func deleteSome(in eventID: ID, limit: Int) throws -> Bool {
        let last = try transaction.first(
            "SELECT id FROM participants WHERE event_id = ?1 ORDER BY id LIMIT 1 OFFSET ?2",
            [eventID, limit - 1]
        ) { try $0.id("id") }
        try transaction.modify(
            "DELETE FROM participants WHERE event_id = ?1 AND id <= ?2", [eventID, last ?? .max])
        return last != nil
    }

    func list(in eventID: ID, _ page: PageRequest) throws -> Page<Participant> {
        var query = ListQuery(Participant.table.select, orderBy: "id")
        query.require("event_id =", eventID)
        query.require("id >", page.after?.id)
        return try transaction.page(page, of: [query]) { Cursor(id: $0.id) }
    }

    func contains(emailKey: String, in eventID: ID) throws -> Bool {
        let sql: SQL = "SELECT id FROM participants WHERE event_id = ?1 AND email_key = ?2"
        return try transaction.first(sql, [eventID, emailKey]) { try $0.id("id") } != nil
    }
}

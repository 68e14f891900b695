import Domain
import FrontdeskUseCases

extension IdempotencyRecord: TableRecord {
    static let table: Table<IdempotencyRecord> = Table(
        "receipts", key: [Column("name") { $0.key.qualifiedName }],
        [
            Column("fingerprint") { $0.key.fingerprint },
            Column("resource_id") { $0.resourceID },
            Column("created_at") { $0.createdAt },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            key: IdempotencyKey(
                qualifiedName: row.text("name").needed(), fingerprint: row.text("fingerprint").needed()
            ).needed(),
            resourceID: row.id("resource_id").needed(),
            createdAt: row.instant("created_at").needed())
    }
}

struct SQLIdempotencyKeys: IdempotencyRepository {
    let transaction: SQLTransaction

    func find(named name: String) throws -> IdempotencyRecord? { try transaction.find(name) }
    func save(_ record: IdempotencyRecord) throws { try transaction.save(record) }

    func list(after name: String, limit: Int) throws -> [IdempotencyRecord] {
        try transaction.all(
            "\(IdempotencyRecord.table.select) WHERE name > ?1 ORDER BY name LIMIT ?2", [name, limit],
            read: IdempotencyRecord.init)
    }

    func created(in span: Range<Instant>, limit: Int) throws -> [IdempotencyRecord] {
        try transaction.all(
            "\(IdempotencyRecord.table.select) WHERE created_at >= ?1 AND created_at < ?2 LIMIT ?3",
            [span.lowerBound, span.upperBound, limit], read: IdempotencyRecord.init)
    }

    func delete(named name: String) throws { try transaction.modify(IdempotencyRecord.table.delete, [name]) }
}

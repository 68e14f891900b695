import Domain

extension IdempotencyRecord: TableRecord {
    package static let table: Table<IdempotencyRecord> = Table(
        "receipts", key: [Column("name") { $0.key.qualifiedName }],
        [
            Column("fingerprint") { $0.key.fingerprint },
            Column("resource_id") { $0.resourceID },
            Column("created_at") { $0.createdAt },
        ])

    package init(_ row: inout Row) throws {
        try self.init(
            key: IdempotencyKey(
                qualifiedName: row.text("name").required(), fingerprint: row.text("fingerprint").required()
            ).required(),
            resourceID: row.id("resource_id").required(),
            createdAt: row.instant("created_at").required())
    }
}

/// A name here is a key's `qualifiedName`.
package struct IdempotencyRepository {
    let transaction: Transaction

    package func find(named name: String) throws -> IdempotencyRecord? { try transaction.find(name) }

    package func list(after name: String, limit: Int) throws -> [IdempotencyRecord] {
        try transaction.all(
            "\(IdempotencyRecord.table.select) WHERE name > ?1 ORDER BY name LIMIT ?2", [name, limit],
            read: IdempotencyRecord.init)
    }

    package func created(in span: Range<Instant>, limit: Int) throws -> [IdempotencyRecord] {
        try transaction.all(
            "\(IdempotencyRecord.table.select) WHERE created_at >= ?1 AND created_at < ?2 LIMIT ?3",
            [span.lowerBound, span.upperBound, limit], read: IdempotencyRecord.init)
    }

}

extension WriteTransaction {
    package func deleteIdempotencyKey(named name: String) throws {
        try modify(IdempotencyRecord.table.delete, [name])
    }
}

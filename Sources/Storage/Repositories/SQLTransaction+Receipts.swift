import Domain

extension SQLTransaction: ReceiptRepository {
    private static let selectReceipts = "SELECT name, fingerprint, resource_id, created_at FROM receipts"

    func receipt(named name: String) throws -> IdempotencyRecord? {
        try first("\(Self.selectReceipts) WHERE name = ?1", [name], read: IdempotencyRecord.init)
    }

    func receipts(after name: String, limit: Int) throws -> [IdempotencyRecord] {
        try all(
            "\(Self.selectReceipts) WHERE name > ?1 ORDER BY name LIMIT ?2", [name, limit],
            read: IdempotencyRecord.init
        )
    }

    func save(_ receipt: IdempotencyRecord) throws {
        try modify(
            """
            INSERT INTO receipts (name, fingerprint, resource_id, created_at) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (name) DO UPDATE SET fingerprint = ?2, resource_id = ?3, created_at = ?4
            """, [receipt.key.name, receipt.key.fingerprint, receipt.resourceID, receipt.createdAt])
    }

    func deleteReceipts(before instant: Instant, limit: Int) throws -> Int {
        let names = try all(
            "SELECT name FROM receipts WHERE created_at < ?1 LIMIT ?2", [instant, limit]
        ) {
            $0.text()
        }
        for name in names { try modify("DELETE FROM receipts WHERE name = ?1", [name]) }
        return names.count
    }
}

extension IdempotencyRecord {
    fileprivate init(_ row: inout any Row) throws {
        try self.init(
            key: IdempotencyKey(name: row.text().needed(), fingerprint: row.text().needed()).needed(),
            resourceID: row.id().needed(), createdAt: row.instant().needed())
    }
}

import Domain

extension Token: TableRecord {
    package static let table: Table<Token> = Table(
        "tokens",
        [
            Column(fieldsOf: { $0.details }),
            Column("scopes") { $0.details.scopes.map(\.rawValue).joined(separator: " ") },

            Column("feed_types") { $0.details.feed?.kinds.words(\.rawValue) },
            Column("feed_tags") { $0.details.feed?.tags.lines },
            Column("secret_hash") { $0.secretHash },
            Column("last_used_at") { $0.lastUsedAt },
            Column("is_owner") { $0.isOwner ? true : nil },
        ])

    package init(_ row: inout Row) throws {
        let metadata = try Metadata(&row)
        var details: Details = try row.fields()
        details.scopes = try row.words("scopes", as: Scope.init)
        details.feed = try row.feed()
        try self.init(
            metadata: metadata, details: details,
            secretHash: row.text("secret_hash").required(),
            lastUsedAt: row.instant("last_used_at"))
    }
}

extension Row {
    fileprivate mutating func feed() throws -> FeedFilter? {
        let kinds = try words("feed_types", as: ResourceKind.init)
        return try kinds.isEmpty ? nil : FeedFilter(kinds: kinds, tags: lines("feed_tags"))
    }
}

package struct TokenRepository {
    let transaction: Transaction

    package func find(_ id: ID) throws -> Token? { try transaction.find(id) }

    package func find(secretHash: String) throws -> Token? {
        try transaction.first("\(Token.table.select) WHERE secret_hash = ?1", [secretHash], read: Token.init)
    }

    /// Expired ones too.
    package func owners() throws -> [Token] {
        try transaction.all("\(Token.table.select) WHERE is_owner = 1", read: Token.init)
    }

    package func list(_ page: PageRequest) throws -> Page<Token> { try transaction.page(page, by: \.id) }
}

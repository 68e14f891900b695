import Domain

/// The statements for the tokens of one table's rows. They are in `…_tokens`, which PostgreSQL indexes itself,
/// and SQLite in the FTS5 table `…_index`. A plain table of words would dirty a page for each.
///
/// Both take new tokens in bulk, and a search reads through those that are waiting. PostgreSQL does that by
/// itself. In SQLite they are the rows of `…_tokens` after its mark, which is the row with an empty id.
struct SearchIndex: Sendable {
    static let all: [ResourceKind: SearchIndex] = [
        .message: SearchIndex("messages"), .todo: SearchIndex("todos"), .event: SearchIndex("events"),
        .participant: SearchIndex("participants"),
    ]

    /// In bytes. It bounds what a search reads through, and how long a merge holds up writes.
    static let mostWaiting: Int = 64 << 10

    let table: String
    let rows: Table<(id: ID, tokens: String)>
    /// The mark's number.
    let mark: String
    let waitingSize: SQL

    private init(_ table: String) {
        self.table = table
        rows = Table("\(table)_tokens", key: [Column("id") { $0.id }], [Column("tokens") { $0.tokens }])
        mark = "(SELECT number FROM \(table)_tokens WHERE id = x'')"
        waitingSize = "SELECT sum(length(tokens)) AS size FROM \(table)_tokens WHERE number > \(mark)"
    }

    /// Gives the ids of the rows that have all the tokens in `parameter`, or too many to tell.
    func candidates(_ parameter: String, in dialect: Dialect) -> String {
        switch dialect.engine {
        case .sqlite:
            """
            SELECT id FROM \(table)_tokens WHERE number IN (\(merged(parameter))) \
            UNION ALL SELECT id FROM \(table)_tokens WHERE number > \(mark) \
            AND (tokens GLOB '*' || replace(\(parameter), ' ', '*') || '*' OR tokens = '\(SearchTokens.overflow)')
            """
        // Planned for a limit, it might read the table in the hope of an early end.
        case .postgres:
            "WITH found AS MATERIALIZED (SELECT id FROM \(table)_tokens WHERE string_to_array(tokens, ' ') @> string_to_array(\(parameter), ' ') "
                + "OR string_to_array(tokens, ' ') @> ARRAY['\(SearchTokens.overflow)']) SELECT id FROM found LIMIT \(Candidates.limit + 1)"
        }
    }

    /// Counts them, but for those that wait in SQLite, which are few.
    func count(in dialect: Dialect) -> SQL {
        "SELECT count(*) AS count FROM (\(dialect.engine == .sqlite ? merged("?1") : candidates("?1", in: dialect))) AS candidates"
    }

    private func merged(_ parameter: String) -> String {
        "SELECT rowid FROM \(table)_index WHERE \(table)_index MATCH '(' || \(parameter) || ') OR \(SearchTokens.overflow)' LIMIT \(Candidates.limit + 1)"
    }
}

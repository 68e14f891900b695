import Domain

/// The statements for the tokens of one table's rows. They are in `…_tokens`, which PostgreSQL indexes itself,
/// and SQLite in the FTS5 table `…_index`. A plain table of words would dirty a page for each.
///
/// Both take new tokens in bulk, and a search reads through those that are waiting. PostgreSQL does that by
/// itself. In SQLite they are the rows of `…_tokens` after its mark, which is the row with an empty id.
///
/// FTS5 gives rows in the order of their rowid. That is the hour of a row's `listedAt`, followed by its
/// number in `…_tokens`, so a search can stop at the hour that fills its page.
struct SearchIndex: Sendable {
    typealias Entry = (id: ID, hour: Int64, tokens: String)

    static let all: [ResourceKind: SearchIndex] = [
        .message: SearchIndex("messages"), .todo: SearchIndex("todos"),
        .event: SearchIndex("events", listedBy: "starts_at"), .participant: SearchIndex("participants"),
    ]

    /// In bytes. It bounds what a search reads through, and how long a merge holds up writes.
    static let mostWaiting: Int = 64 << 10
    /// From 1970 to 2448. Other times share the first or the last.
    static let hours: ClosedRange<Int64> = 0...1 << 22
    static let rowID: String = "(hour << \(numberBits)) + number"
    private static let numberBits: Int = 40

    let table: String
    /// The column whose order `listedAt` follows.
    let listColumn: String
    /// The mark's number.
    let mark: String
    let waitingSize: SQL
    private let sqliteEntries: Table<Entry>
    private let postgresEntries: Table<Entry>

    private init(_ table: String, listedBy listColumn: String = "id") {
        self.table = table
        self.listColumn = listColumn
        mark = "(SELECT number FROM \(table)_tokens WHERE id = x'')"
        waitingSize = "SELECT sum(length(tokens)) AS size FROM \(table)_tokens WHERE number > \(mark)"
        let id = Column<Entry>("id") { $0.id }
        let tokens = Column<Entry>("tokens") { $0.tokens }
        sqliteEntries = Table("\(table)_tokens", key: [id], [Column("hour") { $0.hour }, tokens])
        postgresEntries = Table("\(table)_tokens", key: [id], [tokens])
    }

    static func hour(ofMilliseconds time: Int64) -> Int64 {
        min(max(time / 3_600_000, hours.lowerBound), hours.upperBound)
    }

    func entries(in dialect: Dialect) -> Table<Entry> {
        dialect.engine == .sqlite ? sqliteEntries : postgresEntries
    }

    /// Gives the ids of SQLite's rows from one hour through another that have all the tokens, or that overflow.
    func candidates(_ tokens: String, from first: String, through last: String) -> String {
        """
        SELECT id FROM \(table)_tokens WHERE number IN \
        (SELECT rowid & \(1 << Self.numberBits - 1) \(merged(tokens)) AND \(Self.during(first, last))) \
        UNION ALL SELECT id FROM \(table)_tokens WHERE number > \(mark) AND hour BETWEEN \(first) AND \(last) \
        AND (tokens GLOB '*' || replace(\(tokens), ' ', '*') || '*' OR tokens = '\(SearchTokens.overflow)')
        """
    }

    /// The same for all of PostgreSQL's rows. Planned for a limit, it might read the table in the hope of an early end.
    func candidates(_ tokens: String) -> String {
        "WITH found AS MATERIALIZED (SELECT id FROM \(table)_tokens WHERE string_to_array(tokens, ' ') @> string_to_array(\(tokens), ' ') "
            + "OR string_to_array(tokens, ' ') @> ARRAY['\(SearchTokens.overflow)']) SELECT id FROM found LIMIT \(Candidates.limit + 1)"
    }

    /// Counts the candidates, but for those that wait in SQLite, which are few.
    func count(in dialect: Dialect) -> SQL {
        let rows: String =
            dialect.engine == .sqlite
            ? "SELECT 1 \(merged("?1")) LIMIT \(Candidates.limit + 1)" : candidates("?1")
        return "SELECT count(*) AS count FROM (\(rows)) AS candidates"
    }

    /// Takes the tokens, the first and the last hour, and how many candidates to pass. Gives the hour of the next.
    func hourOfCandidate(isDescending: Bool) -> SQL {
        "SELECT rowid >> \(Self.numberBits) AS hour \(merged("?1")) AND \(Self.during("?2", "?3")) ORDER BY rowid \(isDescending ? "DESC" : "ASC") LIMIT 1 OFFSET ?4"
    }

    private func merged(_ tokens: String) -> String {
        "FROM \(table)_index WHERE \(table)_index MATCH '(' || \(tokens) || ') OR \(SearchTokens.overflow)'"
    }

    private static func during(_ first: String, _ last: String) -> String {
        "rowid >= (\(first) << \(numberBits)) AND rowid < ((\(last) + 1) << \(numberBits))"
    }
}

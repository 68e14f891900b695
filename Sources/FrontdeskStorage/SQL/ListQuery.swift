import Domain

/// One run of a list through an index, starting at a cursor rather than an offset.
struct ListQuery {
    /// The column that a list is first ordered by, and between which of its values it runs. For an id that is its time.
    struct Course {
        let column: String
        let isDescending: Bool
        let lowest: Int64?
        let highest: Int64?

        init(_ column: String, isDescending: Bool, start: Int64?, end: Int64? = nil) {
            self.column = column
            self.isDescending = isDescending
            (lowest, highest) = isDescending ? (end, start) : (start, end)
        }
    }

    /// It ends in the name of its table.
    private var select: String
    private let order: String
    private var course: Course?
    private var conditions: [String] = []
    private var arguments: [DatabaseValue] = []
    /// The conditions that each pick one stretch of the index. With none, there is one stretch.
    private var stretches: [String] = []
    private var wrap: (String) -> String = { $0 }

    init(_ select: String, orderBy order: String) {
        self.select = select
        self.order = order
    }

    /// In order of id.
    init(_ select: String, after cursor: Cursor?, isDescending: Bool = false) {
        self.init(select, orderBy: isDescending ? "id DESC" : "id")
        require(isDescending ? "id <" : "id >", cursor?.id)
        course = Course("id", isDescending: isDescending, start: cursor?.id.time.milliseconds)
    }

    /// In order of `key` and then id, within a half-open span of keys, and from after `cursor`.
    ///
    /// The cursor and the span's near end become one condition, since a planner given both may start at the wrong one.
    init(
        _ select: String, key: String, after cursor: Cursor?, from: Int64? = nil, before: Int64? = nil,
        isDescending: Bool = false
    ) {
        self.init(select, orderBy: isDescending ? "\(key) DESC, id DESC" : "\(key), id")
        let end: Cursor? =
            isDescending
            ? before.map { Cursor(key: $0, id: .min) } : from.map { Cursor(key: $0 - 1, id: .max) }
        let starts: [Cursor] = [cursor, end].compactMap(\.self)
        let start: Cursor? = isDescending ? starts.min() : starts.max()
        if let start {
            arguments = [.integer(start.key), .id(start.id)]
            conditions = ["(\(key), id) \(isDescending ? "<" : ">") (?1, ?2)"]
        }
        require(isDescending ? "\(key) >=" : "\(key) <", isDescending ? from : before)
        course = Course(key, isDescending: isDescending, start: start?.key, end: isDescending ? from : before)
    }

    mutating func require(_ condition: String) { conditions.append(condition) }

    /// Adds a condition like `state =`, unless there is no value for it.
    mutating func require(_ comparison: String, _ value: (some SQLValue)?) {
        guard let value else { return }
        conditions.append("\(comparison) \(parameter(value))")
    }

    /// What stands for `value` in a condition.
    mutating func parameter(_ value: some SQLValue) -> String {
        arguments.append(value.databaseValue)
        return "?\(arguments.count)"
    }

    /// Reads a stretch of the index for each of these conditions, and merges them in order.
    mutating func merge(_ conditions: [String]) { stretches = conditions }

    /// For the flag that an index starts with. With no value, the rows of both values are merged in order.
    mutating func require(leadingFlag column: String, _ value: Bool?) {
        if value == nil {
            merge(["\(column) = 0", "\(column) = 1"])
        } else {
            require("\(column) =", value)
        }
    }

    /// For a query that gives ids: reads just their rows, with `select`.
    mutating func fetchRows(_ select: String) {
        wrap = { [order] in "\(select) WHERE id IN (\($0)) ORDER BY \(order)" }
    }

    func run(
        in transaction: SQLTransaction, among candidates: Candidates?, limit: Int,
        visit: (inout Row) throws -> Bool
    ) throws {
        guard let candidates else { return try run(in: transaction, limit: limit, visit: visit) }
        var wanted: Int = limit
        try candidates.forEachRun(along: course, count: limit, in: transaction) { hours in
            var query: ListQuery = self
            query.restrict(to: candidates, during: hours, in: transaction.connection.dialect)
            try query.run(in: transaction, limit: wanted) { row in
                wanted = try visit(&row) ? wanted - 1 : 0
                return wanted > 0
            }
            return wanted > 0
        }
    }

    /// Keeps the planner from going back to the table's other indexes.
    private mutating func restrict(
        to candidates: Candidates, during hours: ClosedRange<Int64>, in dialect: Dialect
    ) {
        let index = candidates.index
        let tokens = parameter(candidates.tokens)
        let table: String = index.table
        switch dialect.engine {
        case .sqlite:
            let first = parameter(hours.lowerBound)
            let last = parameter(hours.upperBound)
            select += " INDEXED BY sqlite_autoindex_\(table)_1"
            require("id IN (\(index.candidates(tokens, from: first, through: last)))")
        case .postgres:
            select =
                select.dropLast(table.count)
                + "(SELECT * FROM \(table) WHERE id IN (\(index.candidates(tokens))) LIMIT \(Candidates.limit)) AS \(table)"
        }
        if !stretches.isEmpty { require("(\(exchange(&stretches, with: []).joined(separator: " OR ")))") }
    }

    private func run(in transaction: SQLTransaction, limit: Int, visit: (inout Row) throws -> Bool)
        throws
    {
        let ending = " ORDER BY \(order) LIMIT ?\(arguments.count + 1)"
        let parts = (stretches.isEmpty ? [conditions] : stretches.map { [$0] + conditions }).map {
            conditions in
            select + (conditions.isEmpty ? "" : " WHERE " + conditions.joined(separator: " AND "))
        }
        // SQLite merges the parts as they are. PostgreSQL would sort them whole, unless each has its own limit.
        let isLimited = parts.count > 1 && transaction.connection.dialect.engine == .postgres
        let union = parts.map { isLimited ? "(\($0)\(ending))" : $0 }.joined(separator: " UNION ALL ")
        try transaction.query(
            SQL(stringLiteral: wrap(union + ending)), arguments + [limit.databaseValue], visit: visit)
    }
}

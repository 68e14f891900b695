import Domain

/// One run of a list through an index, starting at a cursor rather than an offset.
struct ListQuery {
    /// How a list finds the rows that match a search. No planner can tell how many will, so each list chooses.
    enum SearchPlan {
        /// Scans the search entries, and reads the rows of those that match. It suits a list that is in the
        /// order of the entries, and whose other conditions let most rows pass.
        case scanEntries
        /// Looks up the entry of each row. It suits a list that has few rows.
        case checkEachRow
        /// Collects the ids of all entries that match, and then follows the list's own index. It suits any list,
        /// but never stops early.
        case collectMatches
    }

    private var select: String
    private let order: String
    /// The columns of `order`, while the query reads whole rows along an index.
    private var orderColumns: String?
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
        orderColumns = "id"
    }

    /// In order of `key` and then id, within a half-open span of keys, and from after `cursor`.
    ///
    /// The cursor and the span's near end become one condition, since a planner given both may start at the wrong one.
    init(
        _ select: String, key: String, after cursor: Cursor?, from: Int64? = nil, before: Int64? = nil,
        isDescending: Bool = false
    ) {
        self.init(select, orderBy: isDescending ? "\(key) DESC, id DESC" : "\(key), id")
        let end =
            isDescending
            ? before.map { Cursor(key: $0, id: .min) } : from.map { Cursor(key: $0 - 1, id: .max) }
        let starts = [cursor, end].compactMap(\.self)
        let start = isDescending ? starts.min() : starts.max()
        if let start {
            arguments = [.integer(start.key), .id(start.id)]
            conditions = ["(\(key), id) \(isDescending ? "<" : ">") (?1, ?2)"]
        }
        require(isDescending ? "\(key) >=" : "\(key) <", isDescending ? from : before)
        orderColumns = "\(key), id"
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
        orderColumns = nil
        wrap = { [order] in "\(select) WHERE id IN (\($0)) ORDER BY \(order)" }
    }

    /// Keeps to the rows that match `search`. It comes after all other conditions.
    mutating func require<Record>(
        _ search: Search, in index: SearchIndex<Record>, by plan: SearchPlan, dialect: Dialect
    ) {
        guard !search.isEmpty else { return }
        let matches = index.condition(for: search, in: dialect) { parameter($0) }
        let records = Record.table
        let entries = index.entries.name
        switch plan {
        case .scanEntries:
            select =
                "SELECT \(records.columnNames.joined(separator: ", ")) FROM \(index.joinedWithRecords(in: dialect))"
            require(matches)
            if !stretches.isEmpty { require("(\(stretches.joined(separator: " OR ")))") }
            stretches = []
        case .checkEachRow:
            require("(SELECT 1 FROM \(entries) WHERE \(entries).id = \(records.name).id AND \(matches)) = 1")
        case .collectMatches:
            // Inside a function, the condition is one that no planner starts from.
            require("coalesce(id IN (SELECT id FROM matches), false)")
            // SQLite would read each row before it checked the id, so the ids are picked from the index alone.
            if let orderColumns {
                select = "SELECT \(orderColumns) FROM \(records.name)"
                fetchRows(records.select)
                wrap = { [wrap] in wrap("SELECT id FROM (\($0)) AS page") }
            }
            wrap = { [wrap] in "WITH matches AS (SELECT id FROM \(entries) WHERE \(matches)) \(wrap($0))" }
        }
    }

    func run(in transaction: Transaction, limit: Int, visit: (inout Row) throws -> Bool) throws {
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

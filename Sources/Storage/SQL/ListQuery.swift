import Domain

/// One run of a list through an index, starting at a cursor rather than an offset.
struct ListQuery {
    private let select: String
    private let order: String
    private var conditions: [String] = []
    private var arguments: [DatabaseValue] = []
    /// The conditions that each pick one stretch of the index. With none, there is one stretch.
    private var stretches: [String] = []
    private var wrap: (String) -> String = { $0 }

    init(_ select: String, orderBy order: String) {
        self.select = select
        self.order = order
    }

    /// In order of `key` and then id, from after the later of `cursor` and `floor`.
    ///
    /// The two become one condition, since a planner given both may start at the earlier one.
    init(_ select: String, key: String, after cursor: Cursor?, from floor: Instant?) {
        self.init(select, orderBy: "\(key), id")
        let starts = [cursor, floor.map { Cursor(key: $0.milliseconds - 1, id: .max) }]
        guard let start = starts.compactMap(\.self).max() else { return }
        arguments = [.integer(start.key), .id(start.id)]
        conditions = ["(\(key), id) > (?1, ?2)"]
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

    /// These are checked row by row.
    mutating func require(tags: [String], in dialect: Dialect) {
        for case let line? in tags.map({ [$0.tagKey].lines }) {
            let needle: String = parameter(line)
            require("\(dialect.engine == .postgres ? "strpos" : "instr")(tag_keys, \(needle)) > 0")
        }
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

    /// For a query that gives ids: reads just their rows, with `select`, in `order`.
    mutating func fetchRows(_ select: String, orderBy order: String) {
        wrap = { "\(select) WHERE id IN (\($0)) ORDER BY \(order)" }
    }

    func run(on connection: any DatabaseConnection, limit: Int, visit: (inout Row) throws -> Bool) throws {
        let ending = " ORDER BY \(order) LIMIT ?\(arguments.count + 1)"
        let parts = (stretches.isEmpty ? [conditions] : stretches.map { [$0] + conditions }).map {
            conditions in
            select + (conditions.isEmpty ? "" : " WHERE " + conditions.joined(separator: " AND "))
        }
        // SQLite merges the parts as they are. PostgreSQL would sort them whole, unless each has its own limit.
        let isLimited = parts.count > 1 && connection.dialect.engine == .postgres
        let union = parts.map { isLimited ? "(\($0)\(ending))" : $0 }.joined(separator: " UNION ALL ")
        try connection.run(
            SQL(stringLiteral: wrap(union + ending)), arguments + [limit.databaseValue], visit: visit)
    }
}

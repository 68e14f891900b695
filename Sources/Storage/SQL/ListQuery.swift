import Domain

/// One run of a list through an index, starting at a cursor rather than an offset.
struct ListQuery {
    private let select: String
    private let order: String
    private var conditions: [String] = []
    private var arguments: [DatabaseValue] = []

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

    /// Adds a condition like `state =`, unless there is no value for it.
    mutating func require(_ comparison: String, _ value: (some SQLValue)?) {
        guard let value else { return }
        arguments.append(value.databaseValue)
        conditions.append("\(comparison) ?\(arguments.count)")
    }

    func run(on connection: any DatabaseConnection, limit: Int, visit: (inout Row) throws -> Bool)
        throws
    {
        let filter = conditions.isEmpty ? "" : " WHERE " + conditions.joined(separator: " AND ")
        let sql: SQL = "\(select)\(filter) ORDER BY \(order) LIMIT ?\(arguments.count + 1)"
        try connection.run(sql, arguments + [limit.databaseValue], visit: visit)
    }
}

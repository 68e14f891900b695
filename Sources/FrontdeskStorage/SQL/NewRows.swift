/// The statements that add rows to one table.
final class Insertion: Sendable {
    /// Old versions of SQLite take no more than 999 parameters.
    fileprivate static let mostRows: Int = 16

    let table: String
    /// The number of values in a row.
    let width: Int
    let ofOneRow: SQL
    /// The longest first.
    fileprivate let statements: [(rowCount: Int, sql: SQL)]

    init(into table: String, columns: [String]) {
        func sql(rowCount: Int) -> SQL {
            let rows = (0..<rowCount).map { row in
                "(" + (1...columns.count).map { "?\(row * columns.count + $0)" }.joined(separator: ", ") + ")"
            }
            return
                "INSERT INTO \(table) (\(columns.joined(separator: ", "))) VALUES \(rows.joined(separator: ", "))"
        }
        self.table = table
        width = columns.count
        ofOneRow = sql(rowCount: 1)
        statements = [Self.mostRows, 4].map { ($0, sql(rowCount: $0)) } + [(1, ofOneRow)]
    }
}

/// The rows that a transaction has added but not yet sent, since many to a statement cost each less.
///
/// They are sent before any statement that could see them: all of them, unless it has an `onlyTable`.
struct NewRows {
    private var tables: [(insertion: Insertion, values: [DatabaseValue])] = []

    mutating func add<Record>(
        _ record: Record, to table: Table<Record>, on connection: any DatabaseConnection
    ) throws {
        let index = tables.firstIndex { $0.insertion === table.insertion } ?? tables.endIndex
        if index == tables.endIndex { tables.append((table.insertion, [])) }
        table.append(record, to: &tables[index].values)
        guard tables[index].values.count == Insertion.mostRows * table.insertion.width else { return }
        try send(tableAt: index, on: connection)
    }

    /// - Parameter table: With none, the rows of all tables are sent.
    mutating func send(rowsOf table: String?, on connection: any DatabaseConnection) throws {
        for index in tables.indices where !tables[index].values.isEmpty {
            guard table == nil || table == tables[index].insertion.table else { continue }
            try send(tableAt: index, on: connection)
        }
    }

    private mutating func send(tableAt index: Int, on connection: any DatabaseConnection) throws {
        defer { tables[index].values.removeAll(keepingCapacity: true) }
        let insertion = tables[index].insertion
        var rest = tables[index].values[...]
        for (rowCount, sql) in insertion.statements {
            while rest.count >= rowCount * insertion.width {
                try connection.send(sql, Array(rest.prefix(rowCount * insertion.width)))
                rest.removeFirst(rowCount * insertion.width)
            }
        }
    }
}

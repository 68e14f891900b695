import Domain

/// A value that is one row of a table.
protocol TableRecord: Sendable {
    static var table: Table<Self> { get }

    init(_ row: inout Row) throws
}

/// A column's name, and what a record puts into it.
struct Column<Record>: Sendable {
    let name: String
    let value: @Sendable (Record) -> DatabaseValue

    @inline(__always) init(_ name: String, _ value: @escaping @Sendable (Record) -> some SQLValue) {
        self.name = name
        self.value = { value($0).databaseValue }
    }

    /// The same column, for a record that has `part`.
    func of<Whole>(_ part: @escaping @Sendable (Whole) -> Record) -> Column<Whole> {
        Column<Whole>(name) { [value] in value(part($0)) }
    }
}

/// The statements that follow from a table's columns.
final class Table<Record>: Sendable {
    let select: String
    /// These two take the values of the key.
    let find: SQL
    let delete: SQL
    /// These two take `values(of:)`. Only `save` replaces a row with the same key.
    let insert: SQL
    let save: SQL
    /// Takes the values of `rowsAtOnce` records.
    let saveMany: SQL

    let rowsAtOnce: Int

    private let columns: [Column<Record>]

    init(_ name: String, key: [Column<Record>], _ others: [Column<Record>]) {
        columns = key + others
        let names = columns.map(\.name).joined(separator: ", ")
        let width = columns.count
        func rows(_ count: Int) -> String {
            (0..<count).map { row in
                "(" + (1...width).map { "?\(row * width + $0)" }.joined(separator: ", ") + ")"
            }
            .joined(separator: ", ")
        }
        let byKey = key.enumerated().map { "\($1.name) = ?\($0 + 1)" }.joined(separator: " AND ")
        let updates = others.map { "\($0.name) = excluded.\($0.name)" }.joined(separator: ", ")
        select = "SELECT \(names) FROM \(name)"
        find = "\(select) WHERE \(byKey)"
        delete = "DELETE FROM \(name) WHERE \(byKey)"
        insert = "INSERT INTO \(name) (\(names)) VALUES \(rows(1))"

        rowsAtOnce = 50
        let replacing = "ON CONFLICT (\(key.map(\.name).joined(separator: ", "))) DO UPDATE SET \(updates)"
        save = "\(insert.text) \(replacing)"
        saveMany = "INSERT INTO \(name) (\(names)) VALUES \(rows(rowsAtOnce)) \(replacing)"
    }

    func values(of record: Record) -> [DatabaseValue] { columns.map { $0.value(record) } }
}

extension Table where Record: Resource {
    /// Adds the columns of the metadata.
    convenience init(_ name: String, _ columns: [Column<Record>]) {
        self.init(
            name, key: [Column("id") { $0.id }],
            [
                Column("created_at") { $0.metadata.createdAt },
                Column("updated_at") { $0.metadata.updatedAt },
                Column("version") { $0.metadata.version },
            ] + columns)
    }
}

extension Metadata {
    init(_ row: inout Row) throws {
        try self.init(
            id: row.id("id").needed(), createdAt: row.instant("created_at").needed(),
            updatedAt: row.instant("updated_at").needed(), version: row.int("version").needed())
    }
}

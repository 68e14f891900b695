import Domain

/// A value that is one row of a table.
package protocol TableRecord: Sendable {
    static var table: Table<Self> { get }

    init(_ row: inout Row) throws

    /// Inserts or replaces its row.
    func saveRow(in transaction: WriteTransaction) throws

    // A transaction calls these, so that a record can keep right what is derived from its row.

    func wasRead(in transaction: Transaction)
    func wasInserted(in transaction: WriteTransaction) throws
    func wasSaved(in transaction: WriteTransaction) throws
    static func wereDeleted(_ ids: [ID], in transaction: WriteTransaction) throws
}

extension TableRecord {
    package func saveRow(in transaction: WriteTransaction) throws {
        try transaction.save(self, into: Self.table)
    }
    package func wasRead(in transaction: Transaction) {}
    package func wasInserted(in transaction: WriteTransaction) {}
    package func wasSaved(in transaction: WriteTransaction) {}
    package static func wereDeleted(_ ids: [ID], in transaction: WriteTransaction) {}
}

/// The names of one or more columns, and what a record puts into them.
struct Column<Record>: Sendable {
    let names: [String]
    let append: @Sendable (Record, inout [DatabaseValue]) -> Void

    @inline(__always) init(_ name: String, _ value: @escaping @Sendable (Record) -> some SQLValue) {
        names = [name]
        append = { $1.append(value($0).databaseValue) }
    }

    init(names: [String], append: @escaping @Sendable (Record, inout [DatabaseValue]) -> Void) {
        self.names = names
        self.append = append
    }
}

/// The statements that follow from a table's columns.
package final class Table<Record>: Sendable {
    let name: String
    let columnNames: [String]
    let select: String
    /// These two take the values of the key.
    let find: SQL
    let delete: SQL
    /// Takes `values(of:)`, and replaces a row with the same key.
    let save: SQL
    let insertion: Insertion
    private let columns: [Column<Record>]

    init(_ name: String, key: [Column<Record>], _ others: [Column<Record>]) {
        columns = key + others
        let keyNames = key.flatMap(\.names)
        let otherNames = others.flatMap(\.names)
        let byKey = keyNames.enumerated().map { "\($1) = ?\($0 + 1)" }.joined(separator: " AND ")
        let updates = otherNames.map { "\($0) = excluded.\($0)" }.joined(separator: ", ")
        self.name = name
        columnNames = keyNames + otherNames
        insertion = Insertion(into: name, columns: columnNames)
        select = "SELECT \(columnNames.joined(separator: ", ")) FROM \(name)"
        find = SQL("\(select) WHERE \(byKey)", onlyTable: name)
        delete = SQL("DELETE FROM \(name) WHERE \(byKey)", onlyTable: name)
        save = SQL(
            "\(insertion.ofOneRow.text) ON CONFLICT (\(keyNames.joined(separator: ", "))) DO UPDATE SET \(updates)",
            onlyTable: name)
    }

    func values(of record: Record) -> [DatabaseValue] {
        var values: [DatabaseValue] = []
        values.reserveCapacity(insertion.width)
        append(record, to: &values)
        return values
    }

    func append(_ record: Record, to values: inout [DatabaseValue]) {
        for column in columns { column.append(record, &values) }
    }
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
            id: row.id("id").required(), createdAt: row.instant("created_at").required(),
            updatedAt: row.instant("updated_at").required(), version: row.int("version").required())
    }
}

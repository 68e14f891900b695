import Domain

extension Closure: TableRecord {
    package static let table: Table<Closure> = Table(
        "closures",
        [
            Column(fieldsOf: { $0.details }),
            Column("first_day") { $0.details.days.lowerBound },
            Column("last_day") { $0.details.days.upperBound },
        ])

    package init(_ row: inout Row) throws {
        try self.init(metadata: Metadata(&row), details: row.fields())
        let first = try row.day("first_day").required()
        details.days = try first...max(first, row.day("last_day").required())
    }
}

package struct ClosureRepository {
    let transaction: Transaction

    package func find(_ id: ID) throws -> Closure? { try transaction.find(id) }

    /// By first day, then creation.
    package func list(endingOnOrAfter day: Day? = nil, _ page: PageRequest) throws -> Page<Closure> {
        var query = ListQuery(Closure.table.select, key: "first_day", after: page.after)
        query.require("(last_day + 0) >=", day)
        return try transaction.page(page, of: [query]) {
            Cursor(key: Int64($0.details.days.lowerBound.number), id: $0.id)
        }
    }

    package func all() throws -> [Closure] { try PageRequest.all { try list($0) } }
}

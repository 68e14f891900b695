import Domain
import FrontdeskUseCases

extension Series: TableRecord {
    static let table: Table<Series> = Table(
        "series",
        [
            Column(fieldsOf: { $0.details.template }, renaming: Event.Details.renamedColumns),
            Column("local_start") { $0.details.localStart },
            Column("local_end") { $0.details.localEnd },
            Column("repeat_rule") { $0.details.rule.text },
            Column("except_days") { $0.details.except.words(\.number.description) },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row),
            details: Details(
                template: row.fields(), localStart: row.localTime("local_start").needed(),
                localEnd: row.localTime("local_end"), rule: row.rule("repeat_rule").needed(),
                except: row.words("except_days") { Int($0).map(Day.init) }))
    }
}

struct SQLSeries: SeriesRepository {
    let transaction: SQLTransaction

    func find(_ id: ID) throws -> Series? { try transaction.find(id) }
    func insert(_ series: Series) throws { try transaction.insert(series) }
    func save(_ series: Series) throws { try transaction.save(series) }
    func delete(_ id: ID) throws { try transaction.modify(Series.table.delete, [id]) }

    func list(_ page: PageRequest) throws -> Page<Series> { try transaction.page(page, by: \.id) }
}

import Domain

extension Series: TableRecord {
    package static let table: Table<Series> = Table(
        "series",
        [
            Column(fieldsOf: { $0.details.template }, renaming: Event.Details.renamedColumns),
            Column("local_start") { $0.details.localStart },
            Column("local_end") { $0.details.localEnd },
            Column("repeat_rule") { $0.details.rule.text },
            Column("except_days") { $0.details.except.words(\.number.description) },
            Column("is_course") { $0.details.isCourse },
        ])

    package init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row),
            details: Details(
                template: row.fields(), localStart: row.localTime("local_start").required(),
                localEnd: row.localTime("local_end"), rule: row.rule("repeat_rule").required(),
                except: row.words("except_days") { Int($0).map(Day.init) }, isCourse: row.flag("is_course")))
    }
}

package struct SeriesRepository {
    let transaction: Transaction

    package func find(_ id: ID) throws -> Series? { try transaction.find(id) }

    package func list(_ page: PageRequest) throws -> Page<Series> { try transaction.page(page, by: \.id) }
}

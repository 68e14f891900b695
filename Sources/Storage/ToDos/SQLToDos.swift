import Domain
import UseCases

/// Stands for a missing date or order, and sorts last in any database.
private let missing: Int64 = .max

extension ToDo: TableRecord {
    static let table: Table<ToDo> = Table(
        "todos",
        [
            Column("title") { $0.details.title },
            Column("description") { $0.details.description },
            Column("due_at") { $0.dueKey },
            Column("is_all_day") { $0.details.dueDate?.isAllDay ?? false },
            Column("location_name") { $0.details.locationName },
            Column("address") { $0.details.address },
            Column("latitude") { $0.details.coordinate?.latitude },
            Column("longitude") { $0.details.coordinate?.longitude },
            Column("is_completed") { $0.details.isCompleted },
            Column("sort_order") { $0.orderKey },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row),
            details: Details(
                title: row.text("title").needed(),
                description: row.text("description"),
                dueDate: row.dueDate(),
                locationName: row.text("location_name"),
                address: row.text("address"),
                coordinate: row.coordinate(),
                isCompleted: row.flag("is_completed"),
                order: row.sortKey("sort_order").map(Int.init)))
    }

    fileprivate var dueKey: Int64 { details.dueDate?.instant.milliseconds ?? missing }
    fileprivate var orderKey: Int64 { details.order.map(Int64.init) ?? missing }
}

struct SQLToDos: ToDoRepository {
    let transaction: SQLTransaction

    func find(_ id: ID) throws -> ToDo? { try transaction.find(id) }
    func save(_ toDo: ToDo) throws { try transaction.save(toDo) }
    func delete(_ id: ID) throws { try transaction.modify(ToDo.table.delete, [id]) }

    func list(_ filter: ToDoFilter, _ page: PageRequest) throws -> Page<ToDo> {
        let hasDates = filter.due != DateWindow()
        let query =
            hasDates && filter.sort != .dueDate
            ? sortedSpan(filter, after: page.after) : alongIndex(filter, after: page.after)
        return try transaction.page(page, of: [query]) { toDo in
            switch filter.sort {
            case .createdAt: Cursor(id: toDo.id)
            case .dueDate: Cursor(key: toDo.dueKey, id: toDo.id)
            case .order: Cursor(key: toDo.orderKey, id: toDo.id)
            }
        }
    }

    private func alongIndex(_ filter: ToDoFilter, after cursor: Cursor?) -> ListQuery {
        var query: ListQuery
        switch filter.sort {
        case .createdAt:
            query = ListQuery(ToDo.table.select, orderBy: "id")
            query.require("id >", cursor?.id)
            query.require("is_completed =", filter.isCompleted)
            return query
        case .dueDate:
            query = ListQuery(ToDo.table.select, key: "due_at", after: cursor, from: filter.due.from)
        case .order: query = ListQuery(ToDo.table.select, key: "sort_order", after: cursor, from: nil)
        }
        if filter.due != DateWindow() {
            query.require("due_at <", filter.due.before?.milliseconds ?? missing)
        }
        query.require(leadingFlag: "is_completed", filter.isCompleted)
        return query
    }

    /// No index has both a span of dates and another order. This sorts the span's index entries, and reads
    /// only the page's rows. A key that is an expression keeps the planner off the order's own index, along
    /// which it would read every row until the page is full.
    private func sortedSpan(_ filter: ToDoFilter, after cursor: Cursor?) -> ListQuery {
        let key = filter.sort == .order ? "sort_order + 0" : "sort_order * 0"
        var query = ListQuery("SELECT id FROM todos", key: key, after: cursor, from: nil)
        query.require(filter.isCompleted.map { "is_completed = \($0 ? 1 : 0)" } ?? "is_completed IN (0, 1)")
        query.require("due_at >=", filter.due.from ?? .earliest)
        query.require("due_at <", filter.due.before?.milliseconds ?? missing)
        query.fetchRows(ToDo.table.select, orderBy: "\(key), id")
        return query
    }
}

extension Row {
    fileprivate mutating func sortKey(_ name: String) throws -> Int64? {
        let key = try integer(name).needed()
        return key == missing ? nil : key
    }

    fileprivate mutating func dueDate() throws -> DateOrTime? {
        let (key, isAllDay) = try (sortKey("due_at"), flag("is_all_day"))
        return key.map { DateOrTime(instant: Instant(milliseconds: $0), isAllDay: isAllDay) }
    }

    fileprivate mutating func coordinate() throws -> Coordinate? {
        let (latitude, longitude) = try (real("latitude"), real("longitude"))
        guard let latitude, let longitude else { return nil }
        return Coordinate(latitude: latitude, longitude: longitude)
    }
}

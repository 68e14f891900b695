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
        var query: ListQuery
        switch filter.sort {
        case .createdAt:
            query = ListQuery(ToDo.table.select, orderBy: "id")
            query.require("id >", page.after?.id)
        case .dueDate:
            query = ListQuery(ToDo.table.select, key: "due_at", after: page.after, from: filter.due.from)
        case .order: query = ListQuery(ToDo.table.select, key: "sort_order", after: page.after, from: nil)
        }
        if filter.sort != .dueDate { query.require("due_at >=", filter.due.from) }
        if filter.due != DateWindow() {
            query.require("due_at <", filter.due.before?.milliseconds ?? missing)
        }
        // `+ 0` keeps the planner on the sort's index, where it would sort all rows that match.
        query.require(filter.sort == .createdAt ? "is_completed =" : "is_completed + 0 =", filter.isCompleted)
        return try transaction.page(page, of: [query]) { toDo in
            switch filter.sort {
            case .createdAt: Cursor(id: toDo.id)
            case .dueDate: Cursor(key: toDo.dueKey, id: toDo.id)
            case .order: Cursor(key: toDo.orderKey, id: toDo.id)
            }
        }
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

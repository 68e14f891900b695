import Domain

/// Stands for a missing date or order.
private let last = Int64.max

extension SQLTransaction: ToDoRepository {
    private static let toDos = Table(
        "todos",
        columns: [
            "title", "description", "due_at", "is_all_day", "location_name", "address", "latitude",
            "longitude",
            "is_completed", "sort_order",
        ])

    func toDo(_ id: ID) throws -> ToDo? { try first(Self.toDos.find, [id], read: ToDo.init) }

    func toDos(_ filter: ToDoFilter, _ page: PageRequest) throws -> Page<ToDo> {
        var query: ListQuery
        switch filter.sort {
        case .createdAt:
            query = ListQuery(Self.toDos.select, orderBy: "id")
            query.require("id >", page.after?.id)
        case .dueDate:
            query = ListQuery(Self.toDos.select, key: "due_at", after: page.after, from: filter.due.from)
        case .order: query = ListQuery(Self.toDos.select, key: "sort_order", after: page.after, from: nil)
        }
        if filter.sort != .dueDate { query.require("due_at >=", filter.due.from) }
        if filter.due != DateWindow() { query.require("due_at <", filter.due.before?.milliseconds ?? last) }
        // `+ 0` keeps the planner on the sort's index, where it would sort all rows that match.
        query.require(filter.sort == .createdAt ? "is_completed =" : "is_completed + 0 =", filter.isCompleted)
        return try self.page(page, of: [query], read: ToDo.init) { toDo in
            switch filter.sort {
            case .createdAt: Cursor(id: toDo.id)
            case .dueDate: Cursor(key: toDo.dueKey, id: toDo.id)
            case .order: Cursor(key: toDo.orderKey, id: toDo.id)
            }
        }
    }

    func save(_ toDo: ToDo) throws {
        let details = toDo.details
        let values: [any SQLValue] = [
            details.title, details.description, toDo.dueKey, details.dueDate?.isAllDay ?? false,
            details.locationName,
            details.address, details.coordinate?.latitude, details.coordinate?.longitude, details.isCompleted,
            toDo.orderKey,
        ]
        try save(toDo.metadata, values, in: Self.toDos)
    }

    func deleteToDo(_ id: ID) throws { try modify(Self.toDos.delete, [id]) }
}

extension ToDo {
    fileprivate var dueKey: Int64 { details.dueDate?.instant.milliseconds ?? last }
    fileprivate var orderKey: Int64 { details.order.map(Int64.init) ?? last }

    fileprivate init(_ row: inout any Row) throws {
        try self.init(
            metadata: row.metadata(),
            details: Details(
                title: row.text().needed(), description: row.text(), dueDate: row.dueDate(),
                locationName: row.text(), address: row.text(), coordinate: row.coordinate(),
                isCompleted: row.flag(), order: row.key().map(Int.init)))
    }
}

extension Row {
    fileprivate mutating func key() throws -> Int64? {
        let key = try integer().needed()
        return key == last ? nil : key
    }

    fileprivate mutating func dueDate() throws -> DateOrTime? {
        let (key, isAllDay) = (try key(), flag())
        return key.map { DateOrTime(instant: Instant(milliseconds: $0), isAllDay: isAllDay) }
    }

    fileprivate mutating func coordinate() -> Coordinate? {
        let (latitude, longitude) = (real(), real())
        guard let latitude, let longitude else { return nil }
        return Coordinate(latitude: latitude, longitude: longitude)
    }
}

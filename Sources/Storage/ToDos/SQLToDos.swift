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
            Column("time_zone") { $0.details.timeZone },
            Column("location_name") { $0.details.locationName },
            Column("address") { $0.details.address },
            Column("latitude") { $0.details.coordinate?.latitude },
            Column("longitude") { $0.details.coordinate?.longitude },
            Column("is_completed") { $0.details.isCompleted },
            Column("sort_order") { $0.orderKey },
            Column("repeat_rule") { $0.details.rule?.text },
            Column("repeats_from_completion") { $0.details.repeatFrom == .completion },
            Column("remind_before") { $0.details.reminders.before.words(\.description) },
            Column("remind_channel") {
                $0.details.reminders.channel == Envelope.defaultChannel ? nil : $0.details.reminders.channel
            },
            Column("remind_to") { $0.details.reminders.to },
            Column("chain_position") { $0.chain.position },
            Column("chain_start") { $0.chain.start },
            Column("next_id") { $0.chain.nextID },
            Column("pending_reminders") { $0.pendingReminders.words(\.description) },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row),
            details: Details(
                title: row.text("title").needed(),
                description: row.text("description"),
                dueDate: row.dueDate(), timeZone: row.text("time_zone"),
                locationName: row.text("location_name"),
                address: row.text("address"),
                coordinate: row.coordinate(),
                isCompleted: row.flag("is_completed"),
                order: row.sortKey("sort_order").map(Int.init), rule: row.rule("repeat_rule"),
                repeatFrom: row.flag("repeats_from_completion") ? .completion : .due,
                reminders: Reminders(
                    before: row.words("remind_before", as: LeadTime.init),
                    channel: row.text("remind_channel") ?? Envelope.defaultChannel, to: row.text("remind_to"))
            ),
            chain: Chain(
                position: row.int("chain_position").needed(), start: row.localTime("chain_start"),
                nextID: row.id("next_id")),
            pendingReminders: row.words("pending_reminders", as: LeadTime.init))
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
        let query =
            filter.hasDates && filter.sort != .dueDate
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
            query = ListQuery(ToDo.table.select, key: "due_at", after: cursor, from: filter.earliestDue)
        case .order: query = ListQuery(ToDo.table.select, key: "sort_order", after: cursor, from: nil)
        }
        if filter.hasDates { query.requireRestOfSpan(filter) }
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
        query.require("due_at >=", filter.earliestDue ?? .earliest)
        query.requireRestOfSpan(filter)
        query.fetchRows(ToDo.table.select, orderBy: "\(key), id")
        return query
    }
}

extension FilterBound {
    /// How much later than the instant a whole day's `due_at` must be to reach this bound.
    fileprivate var offset: Int64 { clock.milliseconds - instant.milliseconds }
}

extension ToDoFilter {
    fileprivate var earliestDue: Instant? { dueFrom.map { $0.instant + .milliseconds(min($0.offset, 0)) } }
}

extension ListQuery {
    /// The index is read over a span that has both the times and the whole days. The two differ at its ends.
    fileprivate mutating func requireRestOfSpan(_ filter: ToDoFilter) {
        require("due_at <", filter.dueBefore.map { $0.instant.milliseconds + max($0.offset, 0) } ?? missing)
        for case (let comparison, let bound?) in [(">=", filter.dueFrom), ("<", filter.dueBefore)]
        where bound.offset != 0 {
            require("(due_at - is_all_day * \(parameter(bound.offset))) \(comparison)", bound.instant)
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

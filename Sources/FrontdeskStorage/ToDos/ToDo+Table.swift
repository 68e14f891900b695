import Domain

extension ToDo: TableRecord {
    /// Stands for a missing date or order, and sorts last in any database.
    static let missing: Int64 = .max

    package static let table: Table<ToDo> = Table(
        "todos",
        [
            Column(fieldsOf: { $0.details }, renaming: ["completed": "is_completed"]),
            Column("due_at") { $0.dueKey },
            Column("is_all_day") { $0.details.dueDate?.isAllDay ?? false },
            Column("latitude") { $0.details.coordinate?.latitude },
            Column("longitude") { $0.details.coordinate?.longitude },
            Column("sort_order") { $0.orderKey },
            Column("repeat_rule") { $0.details.rule?.text },
            Column("repeats_from_completion") { $0.details.repeatFrom == .completion },
            Column("chain_position") { $0.chain.position },
            Column("chain_start") { $0.chain.start },
            Column("next_id") { $0.chain.nextID },
            Column("pending_reminders") { $0.pendingReminders.words(\.description) },
            Column("remind_key") { $0.details.reminders.to?.emailKey },
        ])

    package init(_ row: inout Row) throws {
        let metadata = try Metadata(&row)
        var details: Details = try row.fields()
        details.dueDate = try row.dueDate()
        details.coordinate = try row.coordinate()
        details.order = try row.sortKey("sort_order").map(Int.init)
        details.rule = try row.rule("repeat_rule")
        details.repeatFrom = try row.flag("repeats_from_completion") ? .completion : .due
        try self.init(
            metadata: metadata, details: details,
            chain: Chain(
                position: row.int("chain_position").required(), start: row.localTime("chain_start"),
                nextID: row.id("next_id")),
            pendingReminders: row.words("pending_reminders", as: LeadTime.init(stored:)))
    }

    var dueKey: Int64 { details.dueDate?.instant.milliseconds ?? Self.missing }
    var orderKey: Int64 { details.order.map(Int64.init) ?? Self.missing }
}

extension Row {
    fileprivate mutating func sortKey(_ name: String) throws -> Int64? {
        let key = try integer(name).required()
        return key == ToDo.missing ? nil : key
    }

    fileprivate mutating func dueDate() throws -> DateOrTime? {
        let key = try sortKey("due_at")
        let isAllDay = try flag("is_all_day")
        return key.map { DateOrTime(instant: Instant(milliseconds: $0), isAllDay: isAllDay) }
    }

    fileprivate mutating func coordinate() throws -> Coordinate? {
        let latitude = try real("latitude")
        let longitude = try real("longitude")
        guard let latitude, let longitude else { return nil }
        return Coordinate(latitude: latitude, longitude: longitude)
    }
}

import Domain
import UseCases

extension Event.Details {
    /// A series has these too.
    static let columns: [Column<Event.Details>] = [
        Column("title") { $0.title },
        Column("starts_at") { $0.startDate },
        Column("ends_at") { $0.endDate },
        Column("time_zone") { $0.timeZone },
        Column("capacity") { $0.capacity },
        Column("is_bookable") { $0.isBookable },
        Column("remind_before") { $0.remindBefore.words(\.description) },
    ]

    init(_ row: inout Row) throws {
        try self.init(
            title: row.text("title"), startDate: row.instant("starts_at").needed(),
            endDate: row.instant("ends_at"),
            timeZone: row.text("time_zone"), capacity: row.int("capacity").needed(),
            isBookable: row.flag("is_bookable"), remindBefore: row.words("remind_before", as: LeadTime.init))
    }
}

extension Event: TableRecord {
    static let table: Table<Event> = Table(
        "events",
        Details.columns.map { $0.of(\.details) } + [
            Column("participant_count") { $0.participantCount },
            Column("series_id") { $0.occurrence?.seriesID },
            Column("series_day") { $0.occurrence?.day },
            Column("overrides") { $0.occurrence?.overrides.words(\.rawValue) },
            Column("is_open") { $0.isOpen },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row), details: Details(&row),
            participantCount: row.int("participant_count").needed(),
            occurrence: row.id("series_id").map {
                try Occurrence(
                    seriesID: $0, day: row.day("series_day").needed(),
                    overrides: row.words("overrides", as: Occurrence.Field.init))
            })
    }
}

struct SQLEvents: EventRepository {
    private static let firstOpen: SQL =
        "\(Event.table.select) WHERE is_open = 1 AND starts_at >= ?1 AND starts_at < ?2 ORDER BY starts_at, id LIMIT 1"

    let transaction: SQLTransaction

    func find(_ id: ID) throws -> Event? { try transaction.find(id) }
    func save(_ event: Event) throws { try transaction.save(event) }
    func delete(_ id: ID) throws { try transaction.modify(Event.table.delete, [id]) }

    func save(_ events: [Event]) throws { try transaction.save(contentsOf: events) }
    func delete(_ ids: [ID]) throws { try transaction.delete(ids, from: Event.table) }

    func upcoming(in seriesID: ID, at now: Instant) throws -> [Event] {
        try transaction.all(
            "\(Event.table.select) WHERE series_id = ?1 AND starts_at > ?2 ORDER BY starts_at, id",
            [seriesID, now],
            read: Event.init)
    }

    func days(in seriesID: ID, from day: Day) throws -> [Day] {
        try transaction.all(
            "SELECT series_day FROM events WHERE series_id = ?1 AND series_day >= ?2 ORDER BY series_day",
            [seriesID, day]
        ) { try $0.day("series_day").needed() }
    }

    func list(_ filter: EventFilter, at now: Instant, _ page: PageRequest) throws -> Page<Event> {
        func query(_ window: DateWindow, isOpen: Bool? = nil) -> ListQuery {
            var query = ListQuery(Event.table.select, key: "starts_at", after: page.after, from: window.from)
            query.require("starts_at <", window.before)
            query.require("series_id =", filter.seriesID)
            // A series has few events. An expression keeps the planner off the other index.
            query.require(filter.seriesID == nil ? "is_open =" : "(is_open + 0) =", isOpen)
            return query
        }
        let (started, upcoming) = filter.start.split(after: now)
        let queries =
            switch filter.isSelectable {
            case nil: [query(filter.start)]
            case true?: [query(upcoming, isOpen: true)]
            case false?: [query(started), query(upcoming, isOpen: false)]
            }
        return try transaction.page(page, of: queries) {
            Cursor(key: $0.details.startDate.milliseconds, id: $0.id)
        }
    }

    /// Clients all ask the same question, and one snapshot serves many of them, so the last answer is kept.
    /// Time only rules events out: the first stays the first until it starts.
    func firstSelectable(in window: DateWindow, at now: Instant) throws -> Event? {
        if let known = transaction.firstOpenEvent, known.window == window, known.now <= now,
            known.event?.isSelectable(at: now) ?? true
        {
            return known.event
        }
        let upcoming = window.split(after: now).upcoming
        let event = try transaction.first(
            Self.firstOpen, [upcoming.from, upcoming.before ?? .latest], read: Event.init)
        transaction.firstOpenEvent = (window, now, event)
        return event
    }
}

extension DateWindow {
    /// An event that starts exactly at `now` has started.
    fileprivate func split(after now: Instant) -> (started: DateWindow, upcoming: DateWindow) {
        let soonest = Instant(milliseconds: now.milliseconds + 1)
        return (
            DateWindow(from: from, before: min(before ?? soonest, soonest)),
            DateWindow(from: max(from ?? soonest, soonest), before: before)
        )
    }
}

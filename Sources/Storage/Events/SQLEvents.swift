import Domain
import UseCases

extension Event: TableRecord {
    static let table: Table<Event> = Table(
        "events",
        [
            Column("title") { $0.details.title },
            Column("starts_at") { $0.details.startDate },
            Column("ends_at") { $0.details.endDate },
            Column("capacity") { $0.details.capacity },
            Column("is_bookable") { $0.details.isBookable },
            Column("participant_count") { $0.participantCount },
            Column("is_open") { $0.isOpen },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row),
            details: Details(
                title: row.text("title"),
                startDate: row.instant("starts_at").needed(),
                endDate: row.instant("ends_at"),
                capacity: row.int("capacity").needed(),
                isBookable: row.flag("is_bookable")),
            participantCount: row.int("participant_count").needed())
    }
}

struct SQLEvents: EventRepository {
    private static let firstOpen: SQL =
        "\(Event.table.select) WHERE is_open = 1 AND starts_at >= ?1 AND starts_at < ?2 ORDER BY starts_at, id LIMIT 1"

    let transaction: SQLTransaction

    func find(_ id: ID) throws -> Event? { try transaction.find(id) }
    func save(_ event: Event) throws { try transaction.save(event) }
    func delete(_ id: ID) throws { try transaction.modify(Event.table.delete, [id]) }

    func list(_ filter: EventFilter, at now: Instant, _ page: PageRequest) throws -> Page<Event> {
        func query(_ window: DateWindow, isOpen: Bool? = nil) -> ListQuery {
            var query = ListQuery(Event.table.select, key: "starts_at", after: page.after, from: window.from)
            query.require("starts_at <", window.before)
            query.require("is_open =", isOpen)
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

import Domain

extension SQLTransaction: EventRepository {
    private static let events = Table(
        "events",
        columns: ["title", "starts_at", "ends_at", "capacity", "is_bookable", "participant_count", "is_open"])
    private static let participants = Table(
        "participants", columns: ["event_id", "name", "email", "email_key"])
    private static let firstOpen: SQL =
        "\(events.select) WHERE is_open = 1 AND starts_at >= ?1 AND starts_at < ?2 ORDER BY starts_at, id LIMIT 1"

    func event(_ id: ID) throws -> Event? { try first(Self.events.find, [id], read: Event.init) }

    func events(_ filter: EventFilter, at now: Instant, _ page: PageRequest) throws -> Page<Event> {
        func query(_ window: DateWindow, isOpen: Bool? = nil) -> ListQuery {
            var query = ListQuery(Self.events.select, key: "starts_at", after: page.after, from: window.from)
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
        return try self.page(page, of: queries, read: Event.init) {
            Cursor(key: $0.details.startDate.milliseconds, id: $0.id)
        }
    }

    /// Clients all ask the same question, and one snapshot serves many of them, so the last answer is kept.
    /// Time only rules events out: the first stays the first until it starts.
    func firstSelectableEvent(in window: DateWindow, at now: Instant) throws -> Event? {
        if let known = firstOpenEvent, known.window == window, known.now <= now,
            known.event?.isSelectable(at: now) ?? true
        {
            return known.event
        }
        let upcoming = window.split(after: now).upcoming
        let event = try first(
            Self.firstOpen, [upcoming.from, upcoming.before ?? .latest], read: Event.init)
        firstOpenEvent = (window, now, event)
        return event
    }

    func save(_ event: Event) throws {
        let details = event.details
        let values: [any SQLValue] = [
            details.title, details.startDate, details.endDate, details.capacity, details.isBookable,
            event.participantCount, event.isOpen,
        ]
        try save(event.metadata, values, in: Self.events)
    }

    func deleteEvent(_ id: ID) throws {
        try modify("DELETE FROM participants WHERE event_id = ?1", [id])
        try modify(Self.events.delete, [id])
    }

    func participant(_ id: ID) throws -> Participant? {
        try first(Self.participants.find, [id], read: Participant.init)
    }

    func participants(of eventID: ID, _ page: PageRequest) throws -> Page<Participant> {
        var query = ListQuery(Self.participants.select, orderBy: "id")
        query.require("event_id =", eventID)
        query.require("id >", page.after?.id)
        return try self.page(page, of: [query], read: Participant.init) { Cursor(id: $0.id) }
    }

    func hasParticipant(withEmailKey key: String, in eventID: ID) throws -> Bool {
        let sql: SQL = "SELECT id FROM participants WHERE event_id = ?1 AND email_key = ?2"
        return try first(sql, [eventID, key]) { $0.id() } != nil
    }

    func save(_ participant: Participant) throws {
        let details = participant.details
        try save(
            participant.metadata, [participant.eventID, details.name, details.email, details.emailKey],
            in: Self.participants)
    }

    func deleteParticipant(_ id: ID) throws { try modify(Self.participants.delete, [id]) }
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

extension Event {
    fileprivate init(_ row: inout any Row) throws {
        try self.init(
            metadata: row.metadata(),
            details: Details(
                title: row.text(), startDate: row.instant().needed(), endDate: row.instant(),
                capacity: row.int().needed(), isBookable: row.flag()),
            participantCount: row.int().needed())
    }
}

extension Participant {
    fileprivate init(_ row: inout any Row) throws {
        try self.init(
            metadata: row.metadata(), eventID: row.id().needed(),
            details: Details(name: row.text().needed(), email: row.text()))
    }
}

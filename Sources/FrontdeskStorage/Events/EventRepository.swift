import Domain

package struct EventRepository {
    private static let firstOpen: SQL =
        "\(Event.table.select) WHERE is_open = 1 AND starts_at >= ?1 AND starts_at < ?2 ORDER BY starts_at, id LIMIT 1"

    let transaction: Transaction

    package func find(_ id: ID) throws -> Event? { try transaction.find(id) }

    /// The series' events that start after `now`, earliest first.
    package func upcoming(in seriesID: ID, at now: Instant) throws -> [Event] {
        try dates(of: seriesID, in: DateWindow(from: now + .milliseconds(1)))
    }

    /// Earliest first.
    package func dates(of seriesID: ID, in window: DateWindow = DateWindow()) throws -> [Event] {
        try transaction.all(
            "\(Event.table.select) WHERE series_id = ?1 AND starts_at >= ?2 AND starts_at < ?3 ORDER BY starts_at, id",
            [seriesID, window.from ?? .earliest, window.before ?? .latest], read: Event.init)
    }

    package func starting(atAnyOf starts: [Instant]) throws -> [Event] {
        try transaction.all(Event.self, where: "starts_at", isAmong: starts)
    }

    /// Of the events that have not started and are not cancelled. It reads them all.
    package func facets(at now: Instant, forGuests: Bool) throws -> EventFacets {
        let rows = try transaction.all(
            "SELECT DISTINCT tags, host, location_name FROM events WHERE starts_at > ?1 AND cancel_reason IS NULL AND is_public + 0 >= ?2",
            [now, forGuests]
        ) { try (tags: $0.lines("tags"), host: $0.text("host"), place: $0.text("location_name")) }
        return EventFacets(
            tags: rows.flatMap(\.tags), hosts: rows.compactMap(\.host),
            locationNames: rows.compactMap(\.place))
    }

    /// Visits the events that are not cancelled, each with what its participants and cancellations add up to.
    package func forEachTurnout(in window: DateWindow, visit: (Event, Turnout) -> Void) throws {
        func seats(_ table: String, _ condition: String) -> String {
            "(SELECT CAST(coalesce(sum(seats), 0) AS BIGINT) FROM \(table) WHERE event_id = events.id AND \(condition))"
        }
        let sql: SQL = """
            SELECT \(Event.table.columnNames.joined(separator: ", ")),
            \(seats("participants", "waits IS NULL AND is_checked_in + 0 = 1")) AS checked_in,
            \(seats("participants", "waits IS NOT NULL")) AS waiting,
            \(seats("cancellations", "kind || '' = 'late'")) AS late,
            \(seats("cancellations", "kind || '' = 'no_show'")) AS no_shows
            FROM events WHERE starts_at >= ?1 AND starts_at < ?2 AND cancel_reason IS NULL ORDER BY starts_at, id
            """
        try transaction.query(sql, [window.from ?? .earliest, window.before ?? .latest].map(\.databaseValue))
        { row in
            let event = try Event(&row)
            var turnout = Turnout()
            turnout.checkedIn = try row.int("checked_in").required()
            turnout.waiting = try row.int("waiting").required()
            turnout.late = try row.int("late").required()
            turnout.noShows = try row.int("no_shows").required()
            visit(event, turnout)
            return true
        }
    }

    /// The days of a series' occurrences, in order.
    package func days(in seriesID: ID, from day: Day) throws -> [Day] {
        try transaction.all(
            "SELECT series_day FROM events WHERE series_id = ?1 AND series_day >= ?2 ORDER BY series_day",
            [seriesID, day]
        ) { try $0.day("series_day").required() }
    }

    /// An event that has participants on record. With no end, its start counts.
    package func firstWithParticipants(endedBefore instant: Instant) throws -> Event? {
        try transaction.first(
            "\(Event.table.select) WHERE guests_left_at < ?1 ORDER BY guests_left_at LIMIT 1", [instant],
            read: Event.init)
    }

    /// By start, then creation.
    package func list(_ filter: EventFilter, at now: Instant, _ page: PageRequest) throws -> Page<Event> {
        let (started, upcoming) = filter.start.split(after: now)
        let parts: [(window: DateWindow, isOpen: Bool?)] =
            switch filter.isSelectable {
            case nil: [(filter.start, nil)]
            case true?: [(upcoming, true)]
            case false?:
                filter.isLatestFirst
                    ? [(upcoming, false), (started, nil)] : [(started, nil), (upcoming, false)]
            }
        let queries = parts.flatMap { self.queries(filter, in: $0, isOpen: $1, at: now, after: page.after) }
        return try transaction.page(page, of: queries) {
            Cursor(key: $0.details.startDate.milliseconds, id: $0.id)
        }
    }

    /// An event that has not ended began at most a day earlier, or is one of the few in `events_of_several_days`.
    private func queries(
        _ filter: EventFilter, in window: DateWindow, isOpen: Bool?, at now: Instant, after cursor: Cursor?
    )
        -> [ListQuery]
    {
        guard let end = filter.endsAfter else {
            return [query(filter, in: window, isOpen: isOpen, at: now, after: cursor)]
        }
        let (earlier, recent) = window.split(after: end - .hours(24))
        let parts = [
            query(filter, in: earlier, isOpen: isOpen, at: now, after: cursor, ofSeveralDays: true),
            query(filter, in: recent, isOpen: isOpen, at: now, after: cursor),
        ]
        return filter.isLatestFirst ? parts.reversed() : parts
    }

    private func query(
        _ filter: EventFilter, in window: DateWindow, isOpen: Bool?, at now: Instant, after cursor: Cursor?,
        ofSeveralDays: Bool = false
    ) -> ListQuery {
        // One guest has few events. An expression keeps the planner from going through all of them in order.
        var query = ListQuery(
            Event.table.select, key: filter.guestID == nil ? "starts_at" : "(starts_at + 0)", after: cursor,
            from: window.from?.milliseconds,
            before: window.before?.milliseconds,
            isDescending: filter.isLatestFirst)
        query.require("series_id =", filter.seriesID)
        query.require("coalesce(ends_at, starts_at + 1) >", filter.endsAfter)
        if ofSeveralDays { query.require("ends_at - starts_at > 86400000") }
        if let guestID = filter.guestID {
            let guest = query.parameter(guestID)
            query.require(
                "id IN (SELECT event_id FROM participants WHERE email_key = (SELECT email_key FROM guests WHERE id = \(guest)) UNION SELECT event_id FROM cancellations WHERE guest_id = \(guest))"
            )
        }
        if filter.isForGuests, isOpen == true {
            let time = query.parameter(now)
            query.require("coalesce(opens_at, \(time)) <= \(time) AND coalesce(closes_at > \(time), true)")
            query.require("course_start IS NULL")
        }
        let isNarrow = filter.seriesID != nil || filter.guestID != nil || ofSeveralDays
        query.require(isNarrow ? "host_key || '' =" : "host_key =", filter.host?.tagKey)
        let areFew = isNarrow || filter.host != nil
        if filter.isForGuests { query.require(areFew ? "(is_public + 0) = 1" : "is_public = 1") }
        if areFew {
            // Expressions keep the planner off the indexes by openness.
            query.require("(is_open + 0) =", isOpen)
        } else if filter.isForGuests {
            query.require(leadingFlag: "is_open", isOpen)
        } else {
            query.require("is_open =", isOpen)
        }
        query.require("(capacity - participant_count) >=", filter.seats)
        if filter.isForGuests { query.require("(max_party_size) >=", filter.seats) }
        query.require(
            filter.search, in: Event.searchIndex, by: areFew ? .checkEachRow : .scanEntries,
            dialect: transaction.connection.dialect)
        return query
    }

    package func firstSelectable(_ filter: EventFilter, at now: Instant) throws -> Event? {
        guard !filter.takesAnyOpenEvent || filter.isForGuests else {
            return try firstOpen(in: filter.start, at: now)
        }
        var filter = filter
        filter.isSelectable = true
        return try list(filter, at: now, PageRequest(limit: 1)).items.first
    }

    private func firstOpen(in window: DateWindow, at now: Instant) throws -> Event? {
        func find() throws -> Event? {
            let upcoming = window.split(after: now).upcoming
            let event = try transaction.first(
                Self.firstOpen, [upcoming.from, upcoming.before ?? .latest], read: Event.init)
            event?.wasRead(in: transaction)
            return event
        }
        guard let cache = transaction.firstOpenEvent else { return try find() }
        return try cache.event(in: window, at: now, orFind: find)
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

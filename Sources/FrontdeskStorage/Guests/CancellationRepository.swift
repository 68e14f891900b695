import Domain

extension BookingCancellation: TableRecord {
    package static let table: Table<BookingCancellation> = Table(
        "cancellations",
        [
            Column("event_id") { $0.details.eventID },
            Column("participant_id") { $0.details.participantID },
            Column("guest_id") { $0.details.guestID },
            Column("name") { $0.details.name },
            Column("seats") { $0.details.seats },
            Column("kind") { $0.details.kind.rawValue },
        ])

    package init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row),
            details: Details(
                eventID: row.id("event_id").required(), participantID: row.id("participant_id").required(),
                guestID: row.id("guest_id"), name: row.text("name").required(),
                seats: row.int("seats").required(), kind: row.text("kind").flatMap(Kind.init).required()))
    }
}

/// A cancellation is deleted with its event.
package struct CancellationRepository {
    let transaction: Transaction

    package func find(_ id: ID) throws -> BookingCancellation? { try transaction.find(id) }

    /// Oldest first.
    package func list(_ filter: CancellationFilter, _ page: PageRequest) throws -> Page<BookingCancellation> {
        var query = ListQuery(BookingCancellation.table.select, after: page.after)
        query.require("event_id =", filter.eventID)
        query.require("guest_id =", filter.guestID)
        query.require("kind =", filter.kind?.rawValue)
        return try transaction.page(page, of: [query]) { Cursor(id: $0.id) }
    }

    /// Those of the events that have a late cancellation or a no-show.
    package func eventsLeftLate(among eventIDs: [ID]) throws -> Set<ID> {
        var found: Set<ID> = []
        try transaction.forEachList(of: eventIDs) { list, values in
            let sql: SQL =
                "SELECT event_id FROM cancellations WHERE event_id IN (\(list)) AND kind || '' <> 'early'"
            try found.formUnion(transaction.all(sql, values) { try $0.id("event_id").required() })
        }
        return found
    }

    /// With no end, an event's start counts. It may read every cancellation.
    package func ids(ofEventsEndedBefore instant: Instant, limit: Int) throws -> [ID] {
        try transaction.all(
            "SELECT id FROM cancellations WHERE (SELECT coalesce(ends_at, starts_at) FROM events WHERE events.id = event_id) < ?1 LIMIT ?2",
            [instant, limit]
        ) { try $0.id("id").required() }
    }
}

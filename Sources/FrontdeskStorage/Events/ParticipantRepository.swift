import Domain
import FrontdeskJSON
import FrontdeskWire

extension Participant: TableRecord {
    package static let table: Table<Participant> = Table(
        "participants",
        [
            Column("event_id") { $0.eventID },
            Column(fieldsOf: { $0.details }),
            Column("waits") { $0.status == .waiting ? true : nil },
            Column("secret") { $0.secret.randomBits },
            Column("guest_id") { $0.guestID },
            Column("answers") { party in
                party.details.answers.isEmpty
                    ? nil : String(decoding: JSONWriter.bytes(party.details.answers.write), as: UTF8.self)
            },
            Column("known_reschedule_count") { $0.knownRescheduleCount },
            Column("is_never_late") { $0.isNeverLate },
            Column("earlier_event_versions") { $0.earlierEventVersions },
            Column("enrolment_id") { $0.enrolment?.id },
            Column("enrolment_secret") { $0.enrolment?.secret.randomBits },
            Column("email_key") { $0.details.emailKey },
        ])

    package init(_ row: inout Row) throws {
        let metadata = try Metadata(&row)
        try self.init(
            metadata: metadata, eventID: row.id("event_id").required(),
            details: row.fields(),
            status: row.flag("waits") ? .waiting : .booked,
            secret: BookingSecret(for: metadata.id, randomBits: row.id("secret").required()))
        guestID = try row.id("guest_id")
        details.answers = try row.text("answers").map(Self.answers) ?? []
        knownRescheduleCount = try row.int("known_reschedule_count").required()
        isNeverLate = try row.flag("is_never_late")
        earlierEventVersions = try row.int("earlier_event_versions").required()
        enrolment = try row.id("enrolment_id").map {
            Enrolment.Key(id: $0, randomBits: try row.id("enrolment_secret").required())
        }
    }

    private static func answers(in text: String) throws -> [Answer] {
        var fields = try FieldReader([
            JSON.Member("answers", (try? JSON(parsing: Array(text.utf8))).required())
        ])
        let answers = fields.storedAnswers()
        guard fields.finish().errors.isEmpty else { throw StoreError.unreadableValue }
        return answers
    }
}

/// Only a `Booking`, and `withWaitlistPosition`, give a participant its position.
package struct ParticipantRepository {
    private static let isFirstVisit: String = """
        (guest_id IS NOT NULL AND NOT EXISTS (
            SELECT 1 FROM participants AS other CROSS JOIN events AS earlier
            WHERE other.email_key = participants.email_key AND other.waits IS NULL AND earlier.id = other.event_id
            AND earlier.cancel_reason IS NULL
            AND earlier.starts_at + 0 < (SELECT starts_at FROM events WHERE events.id = participants.event_id)))
        """

    let transaction: Transaction

    package func find(_ id: ID) throws -> Participant? { try transaction.find(id) }

    private func find(_ secret: BookingSecret) throws -> Participant? {
        try transaction.first(
            "\(Participant.table.select) WHERE id >= ?1 AND id <= ?2 AND (secret) = ?3",
            [secret.ids.lowerBound, secret.ids.upperBound, secret.randomBits], read: Participant.init)
    }

    /// Oldest first. With no event in the filter, those whose event does not exist are left out.
    package func list(_ filter: ParticipantFilter, _ page: PageRequest) throws -> Page<Participant> {
        guard !filter.isForTheDoor || filter.search.isEmpty else { return try searchAtTheDoor(filter, page) }
        return try transaction.page(page, of: [query(filter, after: page.after)]) { Cursor(id: $0.id) }
    }

    /// A search entry holds the address and the answers, so this checks each row itself. It suits one event's participants.
    private func searchAtTheDoor(_ filter: ParticipantFilter, _ request: PageRequest) throws -> Page<
        Participant
    > {
        var unsearched = filter
        unsearched.search = Search()
        var page = Page<Participant>()
        try query(unsearched, after: request.after).run(in: transaction, limit: .max) { row in
            let party = try Participant(&row)
            var shown = party
            shown.details = party.details.atTheDoor
            guard filter.search.matches(shown) else { return true }
            if page.items.count < request.limit {
                page.items.append(party)
            } else {
                page.next = page.items.last.map { Cursor(id: $0.id) }
            }
            return page.next == nil
        }
        return page
    }

    private func query(_ filter: ParticipantFilter, after cursor: Cursor?) -> ListQuery {
        var query = ListQuery(Participant.table.select, after: cursor ?? Cursor(id: .min))
        query.require("event_id =", filter.eventID)
        query.require("email_key =", filter.email?.emailKey)
        if let guestID = filter.guestID {
            query.require("email_key = (SELECT email_key FROM guests WHERE id = \(query.parameter(guestID)))")
        }
        if let seriesID = filter.seriesID {
            query.require(
                "event_id IN (SELECT id FROM events WHERE series_id = \(query.parameter(seriesID)))")
        }
        if let isFirstVisit = filter.isFirstVisit {
            query.require((isFirstVisit ? "" : "NOT ") + Self.isFirstVisit)
        }
        let isOnePerson = filter.email != nil || filter.guestID != nil
        if let status = filter.status {
            // One address has few bookings. An expression keeps the planner off the indexes of the waiting.
            query.require(
                "\(isOnePerson ? "waits + 0" : "waits") IS \(status == .waiting ? "NOT " : "")NULL")
        }

        if filter.eventID == nil {
            let exists = "EXISTS (SELECT 1 FROM events WHERE events.id = event_id)"
            let isUntold =
                "EXISTS (SELECT 1 FROM broadcasts WHERE broadcasts.event_id = participants.event_id)"
            query.require(filter.includesUntold ? "(\(exists) OR \(isUntold))" : exists)
        }
        let areFew =
            filter.eventID != nil || filter.seriesID != nil || isOnePerson || filter.status == .waiting
        query.require(
            filter.search, in: Participant.searchIndex, by: areFew ? .checkEachRow : .scanEntries,
            dialect: transaction.connection.dialect)
        return query
    }

    /// It counts up to 100, along the index of that address's bookings.
    package func count(emailKey: String, in eventID: ID) throws -> Int {
        let sql = SQL(
            "SELECT id FROM participants WHERE coalesce(event_id, ?1) = ?1 AND email_key = ?2 LIMIT 100",
            onlyTable: Participant.table.name)
        return try transaction.all(sql, [eventID, emailKey]) { _ in }.count
    }

    /// Visits the `emailKey` and the id of each party that has an address, for as long as `visit` returns `true`.
    package func forEachAddress(in eventID: ID, includingWaiting: Bool, visit: (String, ID) -> Bool) throws {
        let seated = includingWaiting ? "" : " AND waits IS NULL"
        try transaction.query(
            "SELECT email_key, id FROM participants WHERE event_id = ?1 AND email_key || '' IS NOT NULL\(seated) ORDER BY id",
            [.id(eventID)]
        ) { try visit($0.text("email_key").required(), $0.id("id").required()) }
    }

    /// A person's bookings of events that start after `now`, the earliest first.
    package func upcoming(of guest: Guest, at now: Instant, limit: Int) throws -> [Booking] {
        let sql: SQL = """
            SELECT participants.id AS id FROM participants CROSS JOIN events
            WHERE email_key = ?1 AND events.id = event_id AND starts_at + 0 > ?2
            ORDER BY starts_at + 0, participants.id LIMIT ?3
            """
        return try transaction.all(sql, [guest.details.emailKey, now, limit]) { try $0.id("id").required() }
            .compactMap(booking)
    }

    /// The newest first.
    package func withAnswers(of guest: Guest, limit: Int) throws -> [Participant] {
        try transaction.all(
            "\(Participant.table.select) WHERE email_key = ?1 AND answers IS NOT NULL ORDER BY id DESC LIMIT ?2",
            [guest.details.emailKey, limit], read: Participant.init)
    }

    package func waitlistPosition(of party: Participant) throws -> Int {
        let sql: SQL =
            "SELECT count(*) AS count FROM participants WHERE event_id = ?1 AND waits IS NOT NULL AND id <= ?2"
        return try transaction.first(sql, [party.eventID, party.id]) { try $0.int("count") }.required()
    }

    package func withWaitlistPosition(_ party: Participant) throws -> Participant {
        var party = party
        if party.status == .waiting { party.waitlistPosition = try waitlistPosition(of: party) }
        return party
    }

    /// In order of joining.
    package func waitlist(of event: Event) throws -> [Participant] {
        guard event.attendance.waitingCount > 0 else { return [] }
        return try PageRequest.all { try list(ParticipantFilter(eventID: event.id, status: .waiting), $0) }
    }

    package func booking(_ id: ID) throws -> Booking? { try find(id).flatMap(booking) }
    package func booking(_ secret: BookingSecret) throws -> Booking? { try find(secret).flatMap(booking) }

    package func enrolment(_ id: ID) throws -> Enrolment? {
        try Enrolment(
            transaction.all(Participant.self, where: "enrolment_id", isAmong: [id]).compactMap(booking))
    }

    package func enrolment(_ secret: BookingSecret) throws -> Enrolment? {
        try transaction.first(
            "SELECT enrolment_id FROM participants WHERE enrolment_id >= ?1 AND enrolment_id <= ?2 AND (enrolment_secret) = ?3",
            [secret.ids.lowerBound, secret.ids.upperBound, secret.randomBits]
        ) { try $0.id("enrolment_id") }.flatMap(enrolment)
    }

    /// Booked and waiting, in order of joining.
    package func all(in eventID: ID) throws -> [Participant] {
        try PageRequest.all { try list(ParticipantFilter(eventID: eventID), $0) }
    }

    /// A participant whose event has gone, or has yet to appear, does not exist.
    package func booking(of party: Participant) throws -> Booking? {
        try transaction.events.find(party.eventID).map {
            Booking(party: try withWaitlistPosition(party), event: $0)
        }
    }
}

extension WriteTransaction {
    /// Returns whether there may be more.
    package func deleteSomeParticipants(in eventID: ID, limit: Int) throws -> Bool {
        let ids = try all(
            "SELECT id FROM participants WHERE event_id = ?1 ORDER BY id LIMIT ?2", [eventID, limit]
        ) { try $0.id("id").required() }
        try delete(ids, of: Participant.self)
        return ids.count == limit
    }
}

import Domain

extension Guest: TableRecord {
    package static let table: Table<Guest> = Table(
        "guests",
        [
            Column(fieldsOf: { $0.details }),
            Column("is_kept") { $0.isKept },
            Column("link_key") { $0.linkKey },
            Column("email_key") { $0.details.emailKey },
        ])

    package init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row), details: row.fields(), isKept: row.flag("is_kept"),
            linkKey: row.id("link_key").required())
    }
}

/// A guest's bookings are the participants with her `emailKey`. Only `counted` gives a guest her counts.
package struct GuestRepository {
    private static let byAddress: SQL = SQL("\(Guest.table.select) WHERE email_key = ?1", onlyTable: "guests")
    private static let idByAddress: SQL = SQL(
        "SELECT id FROM guests WHERE email_key = ?1", onlyTable: "guests")
    private static let isUnused: String = """
        is_kept = 0 AND NOT EXISTS (SELECT 1 FROM participants WHERE email_key = guests.email_key)
        AND NOT EXISTS (SELECT 1 FROM cancellations WHERE guest_id = guests.id)
        """

    let transaction: Transaction

    package func find(_ id: ID) throws -> Guest? { try transaction.find(id) }

    package func find(email: String) throws -> Guest? {
        try transaction.first(Self.byAddress, [email.emailKey], read: Guest.init)
    }

    package func all(withEmailKeys keys: [String]) throws -> [Guest] {
        try transaction.all(Guest.self, where: "email_key", isAmong: keys)
    }

    package func id(ofEmail email: String) throws -> ID? {
        try transaction.first(Self.idByAddress, [email.emailKey]) { try $0.id("id") }
    }

    /// Oldest first.
    package func list(_ filter: GuestFilter, _ page: PageRequest) throws -> Page<Guest> {
        var query = ListQuery(Guest.table.select, after: page.after)
        query.require("email_key =", filter.email?.emailKey)
        query.require(
            filter.search, in: Guest.searchIndex, by: filter.email == nil ? .scanEntries : .checkEachRow,
            dialect: transaction.connection.dialect)
        return try transaction.page(page, of: [query]) { Cursor(id: $0.id) }
    }

    package func counted(_ guest: Guest?) throws -> Guest? { try guest.flatMap { try counted([$0]).first } }

    package func counted(_ guests: [Guest]) throws -> [Guest] {
        // The participants of an event that has gone, or has yet to appear, have a purge job. Going by that, this
        // reads only one index, and no row of either.
        let bookings =
            "SELECT count(*) FROM participants WHERE email_key = guests.email_key AND event_id NOT IN (SELECT subject_id FROM jobs WHERE kind = 'purge')"
        let cancellations = "SELECT count(*) FROM cancellations WHERE guest_id = guests.id"
        var counts: [ID: Guest.Counts] = [:]
        try transaction.forEachList(of: guests.map(\.id)) { list, values in
            let sql: SQL = """
                SELECT id, (\(bookings)) AS bookings, (\(bookings) AND is_checked_in = 1) AS checked_in,
                (\(cancellations) AND kind || '' = 'late') AS late,
                (\(cancellations) AND kind || '' = 'no_show') AS no_shows
                FROM guests WHERE id IN (\(list))
                """
            try transaction.query(sql, values) { row in
                let id = try row.id("id").required()
                var found = Guest.Counts()
                found.bookings = try row.int("bookings").required()
                found.checkedIn = try row.int("checked_in").required()
                found.late = try row.int("late").required()
                found.noShows = try row.int("no_shows").required()
                counts[id] = found
                return true
            }
        }
        return guests.map { guest in
            var guest = guest
            guest.counts = counts[guest.id] ?? Guest.Counts()
            return guest
        }
    }

    /// The guests who have neither bookings nor cancellations, and whom staff have never created or edited. It may read
    /// every guest.
    package func unusedIDs(limit: Int) throws -> [ID] {
        try transaction.all("SELECT id FROM guests WHERE \(Self.isUnused) LIMIT ?1", [limit]) {
            try $0.id("id").required()
        }
    }

    package func findIfUnused(_ id: ID) throws -> Guest? {
        try transaction.first(
            "\(Guest.table.select) WHERE id = ?1 AND \(Self.isUnused)", [id], read: Guest.init)
    }
}

extension WriteTransaction {
    /// Makes a guest for each address among the bookings of a store from before there were guests. It reads the
    /// addresses as today's product does, so it is no part of a migration, but follows the last.
    func makeGuestsOfBookings(progress: Schema.Progress) throws {
        // As bytes, which is how the store compares them.
        var ids: [[UInt8]: ID] = [:]
        var count = 0
        try PageRequest.forEach(in: { try page($0, by: \Participant.id) }) { party in
            count += 1
            if count.isMultiple(of: 50_000) { progress("guests of bookings", count) }
            guard let key = party.details.emailKey else { return }
            if ids[Array(key.utf8)] == nil, let guest = Guest(ofEarlier: party) {
                try insert(guest)
                ids[Array(key.utf8)] = guest.id
            }
            let sql = SQL(
                "UPDATE participants SET guest_id = ?1, email_key = ?2 WHERE id = ?3",
                onlyTable: "participants")
            try modify(sql, [ids[Array(key.utf8)], key, party.id])
        }
        progress("guests of bookings", count)
    }
}

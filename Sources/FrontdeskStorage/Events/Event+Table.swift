import Domain

extension Event.Details {
    static let renamedColumns: [String: String] = ["startDate": "starts_at", "endDate": "ends_at"]
}

extension Event: TableRecord {
    package static let table: Table<Event> = Table(
        "events",
        [
            Column(fieldsOf: { $0.details }, renaming: Details.renamedColumns),
            Column("participant_count") { $0.attendance.seatCount },
            Column("waiting_count") { $0.attendance.waitingCount },
            Column("forgotten_count") { $0.attendance.forgottenCount },
            Column("series_id") { $0.occurrence?.seriesID },
            Column("series_day") { $0.occurrence?.day },
            Column("overrides") { $0.occurrence?.overrides.words(\.self) },
            Column("pinned") { $0.occurrence?.pinned.words(\.self) },
            Column("course_start") { $0.occurrence?.courseStart },
            Column("cancel_reason") { $0.cancellation.map { $0.reason ?? "" } },
            Column("pending_reminders") { $0.pendingReminders.words(\.description) },
            Column("opens_at") { $0.deadlines.opensAt },
            Column("closes_at") { $0.deadlines.closesAt },
            Column("cancel_by") { $0.deadlines.cancelBy },
            Column("reschedule_count") { $0.rescheduleCount },
            Column("forgotten_checked_in") { $0.forgotten.checkedIn },
            Column("forgotten_waiting") { $0.forgotten.waiting },
            Column("forgotten_late") { $0.forgotten.late },
            Column("forgotten_no_shows") { $0.forgotten.noShows },
            Column("host_key") { $0.details.host?.tagKey },
            Column("is_open") { $0.isOpen },
            Column("guests_left_at") { $0.guestsLeftAt },
        ])

    private static let saveCounts: SQL = SQL(
        "UPDATE events SET updated_at = ?2, version = ?3, participant_count = ?4, waiting_count = ?5, forgotten_count = ?6 WHERE id = ?1",
        onlyTable: table.name)

    package init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row), details: row.fields(),
            attendance: Attendance(
                seatCount: row.int("participant_count").required(),
                waitingCount: row.int("waiting_count").required(),
                forgottenCount: row.int("forgotten_count").required()),
            occurrence: row.id("series_id").map {
                try Occurrence(
                    seriesID: $0, day: row.day("series_day").required(),
                    overrides: row.words("overrides", as: \.self), pinned: row.words("pinned", as: \.self),
                    courseStart: row.instant("course_start"))
            },
            cancellation: row.text("cancel_reason").map { Cancellation(reason: $0.isEmpty ? nil : $0) },
            pendingReminders: row.words("pending_reminders", as: LeadTime.init(stored:)))
        deadlines = try BookingPolicy.Deadlines(
            opensAt: row.instant("opens_at"), closesAt: row.instant("closes_at"),
            cancelBy: row.instant("cancel_by"))
        rescheduleCount = try row.int("reschedule_count").required()
        forgotten.checkedIn = try row.int("forgotten_checked_in").required()
        forgotten.waiting = try row.int("forgotten_waiting").required()
        forgotten.late = try row.int("forgotten_late").required()
        forgotten.noShows = try row.int("forgotten_no_shows").required()
    }

    /// SQLite rewrites each index of a column that is set, even to the value that it has. Most bookings change no
    /// indexed column, so they set only the counts.
    package func saveRow(in transaction: WriteTransaction) throws {
        var stored = storedWithSameText(in: transaction)
        let keepsIndexes = stored?.isOpen == isOpen && stored?.guestsLeftAt == guestsLeftAt
        stored?.metadata = metadata
        stored?.attendance = attendance
        guard keepsIndexes, stored == self else { return try transaction.save(self, into: Self.table) }
        try transaction.modify(
            Self.saveCounts,
            [
                id, metadata.updatedAt, metadata.version, attendance.seatCount, attendance.waitingCount,
                attendance.forgottenCount,
            ])
    }

    private var guestsLeftAt: Instant? {
        attendance.onRecord > 0 ? details.endDate ?? details.startDate : nil
    }

    package static func wereDeleted(_ ids: [ID], in transaction: WriteTransaction) throws {
        try deleteSearchEntries(ids, in: transaction)
        try transaction.forEachList(of: ids) {
            try transaction.modify("DELETE FROM cancellations WHERE event_id IN (\($0))", values: $1)
        }
    }
}

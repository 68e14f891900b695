import Domain

extension Event.Details {
    /// A series and a broadcast have these too.
    static let columns: [Column<Event.Details>] = [
        Column("title") { $0.title },
        Column("description") { $0.description },
        Column("starts_at") { $0.startDate },
        Column("ends_at") { $0.endDate },
        Column("time_zone") { $0.timeZone },
        Column("location_name") { $0.locationName },
        Column("address") { $0.address },
        Column("tags") { $0.tags.lines },
        Column("capacity") { $0.capacity },
        Column("is_bookable") { $0.isBookable },
        Column("is_public") { $0.isPublic },
        Column("max_party_size") { $0.maxPartySize },
        Column("has_waitlist") { $0.hasWaitlist },
        Column("remind_before") { $0.remindBefore.words(\.description) },
    ]

    init(_ row: inout Row) throws {
        try self.init(
            title: row.text("title"), description: row.text("description"),
            startDate: row.instant("starts_at").needed(),
            endDate: row.instant("ends_at"), timeZone: row.text("time_zone"),
            locationName: row.text("location_name"),
            address: row.text("address"), tags: row.lines("tags"), capacity: row.int("capacity").needed(),
            isBookable: row.flag("is_bookable"), isPublic: row.flag("is_public"),
            maxPartySize: row.int("max_party_size").needed(), hasWaitlist: row.flag("has_waitlist"),
            remindBefore: row.words("remind_before", as: LeadTime.init))
    }
}

extension Event: TableRecord {
    static let table: Table<Event> = Table(
        "events",
        [
            Column(Details.columns) { $0.details },
            Column("participant_count") { $0.attendance.seatCount },
            Column("waiting_count") { $0.attendance.waitingCount },
            Column("forgotten_count") { $0.attendance.forgottenCount },
            Column("series_id") { $0.occurrence?.seriesID },
            Column("series_day") { $0.occurrence?.day },
            Column("overrides") { $0.occurrence?.overrides.words(\.rawValue) },
            Column("cancel_reason") { $0.cancellation.map { $0.reason ?? "" } },
            Column("pending_reminders") { $0.pendingReminders.words(\.description) },
            Column("is_open") { $0.isOpen },
            Column("guests_left_at") {
                $0.attendance.onRecord > 0 ? $0.details.endDate ?? $0.details.startDate : nil
            },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            metadata: Metadata(&row), details: Details(&row),
            attendance: Attendance(
                seatCount: row.int("participant_count").needed(),
                waitingCount: row.int("waiting_count").needed(),
                forgottenCount: row.int("forgotten_count").needed()),
            occurrence: row.id("series_id").map {
                try Occurrence(
                    seriesID: $0, day: row.day("series_day").needed(),
                    overrides: row.words("overrides", as: Occurrence.Field.init))
            },
            cancellation: row.text("cancel_reason").map { Cancellation(reason: $0.isEmpty ? nil : $0) },
            pendingReminders: row.words("pending_reminders", as: LeadTime.init))
    }
}

import Domain

extension ChannelState: TableRecord {
    package static let table: Table<ChannelState> = Table(
        "channels", key: [Column("name") { $0.name }],
        [
            Column("last_error") { $0.lastError },
            Column("resumes_at") { $0.resumesAt },
            Column("wait_ms") { $0.wait.milliseconds },
            Column("success_count") { $0.successCount },
            Column("next_slot") { $0.nextSlot },
        ])

    package init(_ row: inout Row) throws {
        try self.init(
            name: row.text("name").required(),
            lastError: row.text("last_error"),
            resumesAt: row.instant("resumes_at"),
            wait: .milliseconds(row.integer("wait_ms").required()),
            successCount: row.int("success_count").required())
        nextSlot = try row.instant("next_slot")
    }

    /// The end of a pause may have come closer.
    package func wasSaved(in transaction: WriteTransaction) {
        if resumesAt == .earliest { transaction.notification.hasJobs = true }
    }
}

package struct ChannelRepository {
    let transaction: Transaction

    /// A channel that nothing is known of is in its initial state.
    package func state(of name: String) throws -> ChannelState {
        try transaction.find(name) ?? ChannelState(name: name)
    }
}

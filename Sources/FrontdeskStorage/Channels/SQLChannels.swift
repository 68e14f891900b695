import Domain
import FrontdeskUseCases

extension ChannelState: TableRecord {
    static let table: Table<ChannelState> = Table(
        "channels", key: [Column("name") { $0.name }],
        [
            Column("last_error") { $0.lastError },
            Column("resumes_at") { $0.resumesAt },
            Column("wait_ms") { $0.wait.milliseconds },
            Column("success_count") { $0.successCount },
        ])

    init(_ row: inout Row) throws {
        try self.init(
            name: row.text("name").needed(),
            lastError: row.text("last_error"),
            resumesAt: row.instant("resumes_at"),
            wait: .milliseconds(row.integer("wait_ms").needed()),
            successCount: row.int("success_count").needed())
    }
}

struct SQLChannels: ChannelRepository {
    let transaction: SQLTransaction

    func state(of name: String) throws -> ChannelState {
        try transaction.find(name) ?? ChannelState(name: name)
    }
    func save(_ state: ChannelState) throws { try transaction.save(state) }
}

import Domain
import FrontdeskJSON
import FrontdeskWire

// A store has at most one of each of these, as a named text in the table `documents`.

extension DeskSettings: TableRecord {
    package static let table: Table<DeskSettings> = Table(document: "settings") {
        String(decoding: JSONWriter.object($0.writeMembersWithPassword), as: UTF8.self)
    }

    package init(_ row: inout Row) throws {
        var fields = FieldReader((try? JSON(parsing: Array(row.content().utf8)))?.members ?? [])
        self.init(stored: &fields)
        guard fields.finish().errors.isEmpty else { throw StoreError.unreadableValue }
    }
}

extension Logo: TableRecord {
    package static let table: Table<Logo> = Table(document: "logo") { $0.base64 }

    package init(_ row: inout Row) throws { self = try Logo(base64: row.content()).required() }
}

extension SetupCode: TableRecord {
    package static let table: Table<SetupCode> = Table(document: "setup") {
        "\($0.hash) \($0.issuedAt.milliseconds)"
    }

    package init(_ row: inout Row) throws {
        let words = try row.content().items(between: " ")
        try self.init(
            hash: words.first.required(),
            issuedAt: Instant(milliseconds: words.last.flatMap { Int64($0) }.required()))
    }
}

package struct SettingsRepository {
    let transaction: Transaction

    /// `nil` until they are first saved.
    package func saved() throws -> DeskSettings? { try transaction.find("settings") }
    package func logo() throws -> Logo? { try transaction.find("logo") }
    package func setupCode() throws -> SetupCode? { try transaction.find("setup") }

    /// Whether nobody has put anything into the store yet.
    package func isStoreNew() throws -> Bool {
        try saved() == nil
            && ["messages", "todos", "events", "series", "tokens", "guests", "closures"].allSatisfy { table in
                try transaction.all("SELECT id FROM \(table) LIMIT 1") { _ in }.isEmpty
            }
    }
}

extension WriteTransaction {
    package func deleteLogo() throws { try modify(Logo.table.delete, ["logo"]) }
    package func deleteSetupCode() throws { try modify(SetupCode.table.delete, ["setup"]) }
}

extension Table {
    fileprivate convenience init(document name: String, content: @escaping @Sendable (Record) -> String) {
        self.init("documents", key: [Column("name") { _ in name }], [Column("content", content)])
    }
}

extension Row {
    fileprivate mutating func content() throws -> String { try text("content").required() }
}

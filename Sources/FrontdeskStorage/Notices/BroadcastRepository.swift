import Domain
import FrontdeskJSON
import FrontdeskWire

extension Broadcast: TableRecord {
    package static let table: Table<Broadcast> = Table(
        "broadcasts", key: [Column("id") { $0.id }],
        [
            Column("kind") { $0.kind.rawValue },
            Column("created_at") { $0.createdAt },
            Column("event_id") { $0.eventID },
            Column("event_version") { $0.eventVersion },
            Column("cancel_reason") { $0.cancelReason },
            Column("told_through") { $0.notifiedThrough },
            // One column, so that a new field of events needs no migration here.
            Column("event") { broadcast in
                String(decoding: JSONWriter.object { broadcast.details.writeFields(to: &$0) }, as: UTF8.self)
            },
        ])

    package init(_ row: inout Row) throws {
        try self.init(
            id: row.id("id").required(), kind: row.text("kind").flatMap(Cause.Kind.init).required(),
            createdAt: row.instant("created_at").required(), eventID: row.id("event_id").required(),
            eventVersion: row.int("event_version").required(), details: row.snapshot("event"),
            cancelReason: row.text("cancel_reason"), notifiedThrough: row.id("told_through"))
    }
}

extension Row {
    fileprivate mutating func snapshot(_ name: String) throws -> Event.Details {
        var fields = FieldReader((try? JSON(parsing: Array(text(name).required().utf8)))?.members ?? [])
        let details = Event.Details(stored: &fields)
        guard fields.finish().errors.isEmpty else { throw StoreError.unreadableValue }
        return details
    }
}

package struct BroadcastRepository {
    let transaction: Transaction

    package func find(_ id: ID) throws -> Broadcast? { try transaction.find(id) }

    package func list(_ page: PageRequest) throws -> Page<Broadcast> { try transaction.page(page, by: \.id) }

    /// The ids of the event's broadcasts.
    package func ids(about eventID: ID) throws -> [ID] {
        try transaction.all("SELECT id FROM broadcasts WHERE event_id = ?1", [eventID]) {
            try $0.id("id").required()
        }
    }
}

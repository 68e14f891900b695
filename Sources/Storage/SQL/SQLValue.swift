import Domain

/// The few types that both databases store alike.
enum Stored {
    case null
    case integer(Int64)
    case real(Double)
    case text(String)
    case id(ID)
}

protocol SQLValue {
    var stored: Stored { get }
}

extension Int64: SQLValue { var stored: Stored { .integer(self) } }
extension Int: SQLValue { var stored: Stored { .integer(Int64(self)) } }
extension Bool: SQLValue { var stored: Stored { .integer(self ? 1 : 0) } }
extension Instant: SQLValue { var stored: Stored { .integer(milliseconds) } }
extension Double: SQLValue { var stored: Stored { .real(self) } }
extension String: SQLValue { var stored: Stored { .text(self) } }
extension ID: SQLValue { var stored: Stored { .id(self) } }
extension Optional: SQLValue where Wrapped: SQLValue { var stored: Stored { self?.stored ?? .null } }

/// The row that a statement is at. Each is `nil` for NULL.
protocol Row {
    func integer(at column: Int32) -> Int64?
    func real(at column: Int32) -> Double?
    func text(at column: Int32) -> String?
    func id(at column: Int32) -> ID?
}

/// Reads a row from left to right.
struct Columns {
    private let row: any Row
    private var column: Int32 = -1
    private(set) var textByteCount = 0

    init(_ row: any Row) { self.row = row }

    mutating func integer() -> Int64? { row.integer(at: advance()) }
    mutating func count() -> Int? { integer().map(Int.init) }
    mutating func flag() -> Bool { integer() == 1 }
    mutating func instant() -> Instant? { integer().map(Instant.init) }
    mutating func real() -> Double? { row.real(at: advance()) }
    mutating func id() -> ID? { row.id(at: advance()) }

    mutating func text() -> String? {
        let text = row.text(at: advance())
        textByteCount += text?.utf8.count ?? 0
        return text
    }

    mutating func metadata() throws -> Metadata {
        try Metadata(
            id: id().needed(), createdAt: instant().needed(), updatedAt: instant().needed(),
            version: count().needed())
    }

    private mutating func advance() -> Int32 {
        column += 1
        return column
    }
}

extension Optional {
    /// The value of a column that Frontdesk always fills.
    func needed() throws -> Wrapped {
        guard let self else {
            throw DatabaseError(kind: .damaged, description: "a stored value is missing or unreadable")
        }
        return self
    }
}

import Domain

/// The few types that both databases store alike.
enum DatabaseValue {
    case null
    case integer(Int64)
    case real(Double)
    case text(String)
    case id(ID)
}

protocol SQLValue {
    var stored: DatabaseValue { get }
}

extension Int64: SQLValue { var stored: DatabaseValue { .integer(self) } }
extension Int: SQLValue { var stored: DatabaseValue { .integer(Int64(self)) } }
extension Bool: SQLValue { var stored: DatabaseValue { .integer(self ? 1 : 0) } }
extension Instant: SQLValue { var stored: DatabaseValue { .integer(milliseconds) } }
extension Double: SQLValue { var stored: DatabaseValue { .real(self) } }
extension String: SQLValue { var stored: DatabaseValue { .text(self) } }
extension ID: SQLValue { var stored: DatabaseValue { .id(self) } }
extension Optional: SQLValue where Wrapped: SQLValue { var stored: DatabaseValue { self?.stored ?? .null } }

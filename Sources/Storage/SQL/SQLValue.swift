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

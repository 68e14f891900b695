import Domain

/// The few types that both databases store alike.
enum DatabaseValue {
    case null
    case integer(Int64)
    case real(Double)
    case text(String)
    case id(ID)
}

protocol SQLValue: Sendable {
    var databaseValue: DatabaseValue { get }
}

extension Int64: SQLValue { var databaseValue: DatabaseValue { .integer(self) } }
extension Int: SQLValue { var databaseValue: DatabaseValue { .integer(Int64(self)) } }
extension Bool: SQLValue { var databaseValue: DatabaseValue { .integer(self ? 1 : 0) } }
extension Instant: SQLValue { var databaseValue: DatabaseValue { .integer(milliseconds) } }
extension LocalTime: SQLValue { var databaseValue: DatabaseValue { .integer(milliseconds) } }
extension Day: SQLValue { var databaseValue: DatabaseValue { .integer(Int64(number)) } }
extension Double: SQLValue { var databaseValue: DatabaseValue { .real(self) } }
extension String: SQLValue { var databaseValue: DatabaseValue { .text(self) } }
extension ID: SQLValue { var databaseValue: DatabaseValue { .id(self) } }
extension Optional: SQLValue where Wrapped: SQLValue {
    var databaseValue: DatabaseValue { self?.databaseValue ?? .null }
}
extension DatabaseValue: SQLValue { var databaseValue: DatabaseValue { self } }

extension Array {
    /// A short list, as text with spaces between its items. An empty one is NULL, which is the quickest to read.
    func words(_ word: (Element) -> String) -> String? { isEmpty ? nil : map(word).joined(separator: " ") }
}

extension [String] {
    /// Texts of one line each.
    var lines: String? { isEmpty ? nil : joined(separator: "\n") }
}

extension String {
    /// The items of a stored list. It is split as bytes, so an item may start with a combining mark.
    func items(between separator: Unicode.Scalar) -> [String] {
        var text = self
        return text.withUTF8 {
            $0.split(separator: UInt8(ascii: separator)).map { String(decoding: $0, as: UTF8.self) }
        }
    }
}

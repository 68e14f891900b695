import CSQLite
import Domain

/// A prepared SQLite statement. An id is its 16 bytes.
struct Statement {
    let handle: OpaquePointer?

    func bind(_ value: DatabaseValue, at index: Int32) -> Int32 {
        switch value {
        case .null: sqlite3_bind_null(handle, index)
        case .integer(let number): sqlite3_bind_int64(handle, index, number)
        case .real(let number): sqlite3_bind_double(handle, index, number)
        case .text(let text): frontdesk_bind_text(handle, index, text, Int32(text.utf8.count))
        case .id(let id):
            withUnsafeBytes(of: id.bits.bigEndian) { frontdesk_bind_blob(handle, index, $0.baseAddress, 16) }
        }
    }
}

struct SQLiteRow: Row {
    private let handle: OpaquePointer?
    private var column: Int32 = -1
    private(set) var textByteCount = 0

    init(_ statement: Statement) { handle = statement.handle }

    mutating func integer() -> Int64? {
        column += 1
        let number = sqlite3_column_int64(handle, column)
        return number == 0 && isNull ? nil : number
    }

    mutating func real() -> Double? {
        column += 1
        return isNull ? nil : sqlite3_column_double(handle, column)
    }

    mutating func text() -> String? {
        column += 1
        guard let bytes = sqlite3_column_text(handle, column) else { return nil }
        let count = Int(sqlite3_column_bytes(handle, column))
        textByteCount += count
        return String(decoding: UnsafeBufferPointer(start: bytes, count: count), as: UTF8.self)
    }

    mutating func id() -> ID? {
        column += 1
        guard let bytes = sqlite3_column_blob(handle, column), sqlite3_column_bytes(handle, column) == 16
        else { return nil }
        return ID(bits: UInt128(bigEndian: bytes.loadUnaligned(as: UInt128.self)))
    }

    private var isNull: Bool { sqlite3_column_type(handle, column) == SQLITE_NULL }
}

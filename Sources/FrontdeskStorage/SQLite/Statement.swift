import CFrontdeskSQLite
import Domain

/// A prepared SQLite statement. An id is its 16 bytes.
struct Statement {
    let handle: OpaquePointer?
    let columnNames: [String]

    init(handle: OpaquePointer?) {
        self.handle = handle
        columnNames = (0..<sqlite3_column_count(handle)).map {
            String(cString: sqlite3_column_name(handle, $0))
        }
    }

    func bind(_ value: DatabaseValue, at index: Int32) -> Int32 {
        switch value {
        case .null: sqlite3_bind_null(handle, index)
        case .integer(let number): sqlite3_bind_int64(handle, index, number)
        case .real(let number): sqlite3_bind_double(handle, index, number)
        case .text(let text):
            text.withCString { frontdesk_bind_text(handle, index, $0, Int32(text.utf8.count)) }
        case .id(let id):
            withUnsafeBytes(of: id.bits.bigEndian) { frontdesk_bind_blob(handle, index, $0.baseAddress, 16) }
        }
    }
}

struct SQLiteRow {
    let handle: OpaquePointer?

    func integer(at index: Int32) -> Int64? { value(at: index).map(sqlite3_value_int64) }
    func real(at index: Int32) -> Double? { value(at: index).map(sqlite3_value_double) }

    func text(at index: Int32) -> String? {
        guard let value = value(at: index), let bytes = sqlite3_value_text(value) else { return nil }
        return String(
            decoding: UnsafeBufferPointer(start: bytes, count: Int(sqlite3_value_bytes(value))), as: UTF8.self
        )
    }

    func id(at index: Int32) -> ID? {
        guard let value = value(at: index), let bytes = sqlite3_value_blob(value),
            sqlite3_value_bytes(value) == 16
        else { return nil }
        return ID(bits: UInt128(bigEndian: bytes.loadUnaligned(as: UInt128.self)))
    }

    /// `nil` for NULL. Reading through it takes no lock, which a connection opened without a mutex does not need.
    private func value(at index: Int32) -> OpaquePointer? {
        let value = sqlite3_column_value(handle, index)
        return sqlite3_value_type(value) == SQLITE_NULL ? nil : value
    }
}

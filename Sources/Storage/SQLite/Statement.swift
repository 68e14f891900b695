import CSQLite
import Domain

/// A prepared SQLite statement, and the row that it is at. An id is its 16 bytes.
struct Statement: Row {
    let handle: OpaquePointer?

    func bind(_ value: Stored, at index: Int32) -> Int32 {
        switch value {
        case .null: sqlite3_bind_null(handle, index)
        case .integer(let number): sqlite3_bind_int64(handle, index, number)
        case .real(let number): sqlite3_bind_double(handle, index, number)
        case .text(let text): frontdesk_bind_text(handle, index, text, Int32(text.utf8.count))
        case .id(let id):
            withUnsafeBytes(of: id.bits.bigEndian) { frontdesk_bind_blob(handle, index, $0.baseAddress, 16) }
        }
    }

    func integer(at column: Int32) -> Int64? {
        let number = sqlite3_column_int64(handle, column)
        return number == 0 && isNull(column) ? nil : number
    }

    func real(at column: Int32) -> Double? { isNull(column) ? nil : sqlite3_column_double(handle, column) }

    func text(at column: Int32) -> String? {
        guard let bytes = sqlite3_column_text(handle, column) else { return nil }
        return String(
            decoding: UnsafeBufferPointer(start: bytes, count: Int(sqlite3_column_bytes(handle, column))),
            as: UTF8.self)
    }

    func id(at column: Int32) -> ID? {
        guard let bytes = sqlite3_column_blob(handle, column), sqlite3_column_bytes(handle, column) == 16
        else { return nil }
        return ID(bits: UInt128(bigEndian: bytes.loadUnaligned(as: UInt128.self)))
    }

    private func isNull(_ column: Int32) -> Bool { sqlite3_column_type(handle, column) == SQLITE_NULL }
}

import CSQLite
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
        case .text(let text): frontdesk_bind_text(handle, index, text, Int32(text.utf8.count))
        case .id(let id):
            withUnsafeBytes(of: id.bits.bigEndian) { frontdesk_bind_blob(handle, index, $0.baseAddress, 16) }
        }
    }
}

struct SQLiteRow {
    let handle: OpaquePointer?

    func integer(at index: Int32) -> Int64? {
        let number = sqlite3_column_int64(handle, index)
        return number == 0 && isNull(at: index) ? nil : number
    }

    func real(at index: Int32) -> Double? { isNull(at: index) ? nil : sqlite3_column_double(handle, index) }

    func text(at index: Int32) -> String? {
        guard let bytes = sqlite3_column_text(handle, index) else { return nil }
        let count = Int(sqlite3_column_bytes(handle, index))
        return String(decoding: UnsafeBufferPointer(start: bytes, count: count), as: UTF8.self)
    }

    func id(at index: Int32) -> ID? {
        guard let bytes = sqlite3_column_blob(handle, index), sqlite3_column_bytes(handle, index) == 16
        else { return nil }
        return ID(bits: UInt128(bigEndian: bytes.loadUnaligned(as: UInt128.self)))
    }

    private func isNull(at index: Int32) -> Bool { sqlite3_column_type(handle, index) == SQLITE_NULL }
}

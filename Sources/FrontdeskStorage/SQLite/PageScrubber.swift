import CFrontdeskSQLite

/// Zeroes the unused middle of each page on its way into the store's file.
///
/// `secure_delete` zeroes a row where it lies. But when SQLite moves rows between pages it leaves copies in the
/// gap between a page's cell pointers and its cells, and those would outlive the row.
final class PageScrubber {
    /// A page that is not part of a b-tree starts with a page number. Below this, its first byte is 0 or 1, and
    /// so cannot be taken for a b-tree's type. It makes 128 GiB.
    static let maximumPageCount: Int = 1 << 25 - 1

    private static let pageSize: Int = 4096

    private let methods: UnsafeMutablePointer<frontdesk_file_methods>

    /// It must outlive `handle`, whose file must have no pointer maps and no more than `maximumPageCount` pages.
    init?(of handle: OpaquePointer?) {
        var file: UnsafeMutablePointer<UnsafeMutablePointer<frontdesk_file_methods>?>?
        guard sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, &file) == SQLITE_OK,
            let original = file?.pointee, UnsafeRawPointer(original).load(as: Int32.self) == 3,
            let size = MemoryLayout<frontdesk_file_methods>.offset(of: \.original_write)
        else { return nil }
        methods = .allocate(capacity: 1)
        UnsafeMutableRawPointer(methods).copyMemory(from: original, byteCount: size)
        methods.pointee.original_write = methods.pointee.write
        methods.pointee.write = { file, bytes, count, offset in
            let write = file?.load(as: UnsafePointer<frontdesk_file_methods>.self).pointee.original_write
            var page = Array(UnsafeRawBufferPointer(start: bytes, count: Int(count)))
            // The first page holds only the schema.
            if offset > 0, page.count == PageScrubber.pageSize { PageScrubber.zeroGap(in: &page) }
            return write?(file, page, count, offset) ?? SQLITE_IOERR
        }
        file?.pointee = methods
    }

    deinit { methods.deallocate() }

    /// The layout is that of "B-tree Pages" in SQLite's file format.
    private static func zeroGap(in page: inout [UInt8]) {
        let headerSize: Int
        switch page[0] {
        case 2, 5: headerSize = 12
        case 10, 13: headerSize = 8
        default: return
        }
        let cellCount = Int(page[3]) << 8 | Int(page[4])
        let cellsStart = Int(page[5]) << 8 | Int(page[6])
        let start = headerSize + 2 * cellCount
        guard start < cellsStart, cellsStart <= page.count else { return }
        page.withUnsafeMutableBufferPointer { $0[start..<cellsStart].update(repeating: 0) }
    }
}

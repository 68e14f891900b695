import Domain

/// A driver's view of the row that a statement is at. It is an enum because calls through a protocol would
/// cost a page of rows a twentieth of its time.
enum RowSource {
    case sqlite(SQLiteRow)
    #if Postgres
        case postgres(PostgresRow)
    #endif

    fileprivate func integer(at index: Int32) -> Int64? {
        switch self {
        case .sqlite(let row): return row.integer(at: index)
        #if Postgres
            case .postgres(let row): return row.integer(at: index)
        #endif
        }
    }

    fileprivate func real(at index: Int32) -> Double? {
        switch self {
        case .sqlite(let row): return row.real(at: index)
        #if Postgres
            case .postgres(let row): return row.real(at: index)
        #endif
        }
    }

    fileprivate func id(at index: Int32) -> ID? {
        switch self {
        case .sqlite(let row): return row.id(at: index)
        #if Postgres
            case .postgres(let row): return row.id(at: index)
        #endif
        }
    }

    fileprivate func text(at index: Int32) -> String? {
        switch self {
        case .sqlite(let row): return row.text(at: index)
        #if Postgres
            case .postgres(let row): return row.text(at: index)
        #endif
        }
    }
}

/// The row that a statement is at, read by the names of its columns. Each read gives `nil` for NULL.
package struct Row {
    private let source: RowSource
    private let names: [String]
    /// Columns are mostly read in order, so the search for a name starts here.
    private var next: Int = 0
    /// How much text has been read.
    private(set) var textByteCount: Int = 0

    init(_ source: RowSource, names: [String]) {
        self.source = source
        self.names = names
    }

    mutating func integer(_ name: String) throws -> Int64? { source.integer(at: try index(of: name)) }
    mutating func real(_ name: String) throws -> Double? { source.real(at: try index(of: name)) }
    mutating func id(_ name: String) throws -> ID? { source.id(at: try index(of: name)) }
    mutating func text(_ name: String) throws -> String? { text(at: try index(of: name)) }
    mutating func nextInteger() -> Int64? { source.integer(at: nextIndex()) }
    mutating func nextText() -> String? { text(at: nextIndex()) }

    private mutating func text(at index: Int32) -> String? {
        let text = source.text(at: index)
        textByteCount += text?.utf8.count ?? 0
        return text
    }

    mutating func int(_ name: String) throws -> Int? { try integer(name).map(Int.init) }
    mutating func flag(_ name: String) throws -> Bool { try integer(name) == 1 }
    mutating func instant(_ name: String) throws -> Instant? { try integer(name).map(Instant.init) }

    mutating func localTime(_ name: String) throws -> LocalTime? { try integer(name).map(LocalTime.init) }

    mutating func day(_ name: String) throws -> Day? { try int(name).map(Day.init) }

    mutating func rule(_ name: String) throws -> RecurrenceRule? {
        try text(name).map { try (try? RecurrenceRule(parsing: $0)).required() }
    }

    mutating func lines(_ name: String) throws -> [String] {
        try text(name)?.items(between: "\n") ?? []
    }

    /// A short list, stored as text with spaces between its items.
    mutating func words<Item>(_ name: String, as read: (String) -> Item?) throws -> [Item] {
        try text(name)?.items(between: " ").map { try read($0).required() } ?? []
    }

    @inline(__always) private mutating func index(of name: String) throws -> Int32 {
        let index = next < names.count && names[next] == name ? next : try search(for: name)
        next = index + 1
        return Int32(truncatingIfNeeded: index)
    }

    private mutating func nextIndex() -> Int32 {
        next += 1
        return Int32(truncatingIfNeeded: next - 1)
    }

    private func search(for name: String) throws -> Int {
        guard let index = names.firstIndex(of: name) else {
            throw StoreError(.badStatement, "the statement gives no column \(name)")
        }
        return index
    }
}

extension Optional {
    /// The value of a column that Frontdesk always fills.
    func required() throws -> Wrapped {
        guard let self else { throw StoreError.unreadableValue }
        return self
    }
}

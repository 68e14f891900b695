import Domain
import UseCases

/// A driver's view of the row that a statement is at. Each read gives `nil` for NULL.
protocol RowSource {
    func integer(at index: Int32) -> Int64?
    func real(at index: Int32) -> Double?
    func text(at index: Int32) -> String?
    func id(at index: Int32) -> ID?
}

/// The row that a statement is at, read by the names of its columns.
struct Row {
    private let source: any RowSource
    private let names: [String]
    /// Columns are mostly read in order, so the search for a name starts here.
    private var next: Int = 0
    /// How much text has been read.
    private(set) var textByteCount: Int = 0

    init(_ source: any RowSource, names: [String]) { (self.source, self.names) = (source, names) }

    mutating func integer(_ name: String) throws -> Int64? { source.integer(at: try index(of: name)) }
    mutating func real(_ name: String) throws -> Double? { source.real(at: try index(of: name)) }
    mutating func id(_ name: String) throws -> ID? { source.id(at: try index(of: name)) }

    mutating func text(_ name: String) throws -> String? {
        let text = source.text(at: try index(of: name))
        textByteCount += text?.utf8.count ?? 0
        return text
    }

    mutating func int(_ name: String) throws -> Int? { try integer(name).map(Int.init) }
    mutating func flag(_ name: String) throws -> Bool { try integer(name) == 1 }
    mutating func instant(_ name: String) throws -> Instant? { try integer(name).map(Instant.init) }

    private mutating func index(of name: String) throws -> Int32 {
        guard let index = next < names.count && names[next] == name ? next : names.firstIndex(of: name) else {
            throw StoreError(.badStatement, "the statement gives no column \(name)")
        }
        next = index + 1
        return Int32(index)
    }
}

extension Optional {
    /// The value of a column that Frontdesk always fills.
    func needed() throws -> Wrapped {
        guard let self else { throw StoreError(.damaged, "a stored value is missing or unreadable") }
        return self
    }
}

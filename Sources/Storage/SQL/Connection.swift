import Domain

/// A driver's link to its database. One thread uses it at a time, and every call blocks.
protocol Connection: AnyObject, Sendable {
    var dialect: Dialect { get }

    func begin(_ kind: TransactionKind) throws
    /// - Parameter announcing: Whether to tell other processes that the change log has grown.
    func commit(announcing: Bool) throws
    /// Harmless when the transaction has already ended.
    func rollBack()

    /// Runs a statement, prepared once, and hands over its rows for as long as `visit` returns `true`.
    func run(_ sql: SQL, _ arguments: [any SQLValue], visit: (inout any Row) throws -> Bool) throws
    /// Runs statements that have no parameters, and ignores their rows.
    func run(script: String) throws

    /// Zero in a database that has not been set up.
    func schemaVersion() throws -> Int
    func setSchemaVersion(_ version: Int) throws

    func close()
}

enum TransactionKind {
    case write
    /// A write that is alone even before any table exists.
    case migration
    case snapshot
    /// A single read, which needs no transaction.
    case statement
}

/// All that the SQL of the two databases differs in.
struct Dialect {
    let id: String
    let integer: String
    let real: String
    /// Text that sorts by its bytes.
    let bytewiseText: String
    /// Ends the definition of a table that is looked up by its primary key.
    let keyedTable: String
    /// Reads the one row of `counters`, and keeps other writers out until the commit.
    let lockCounters: SQL
    /// Ends a query for rows that no other transaction is working on.
    let skipLocked: String
}

/// A statement, with parameters written `?1`, `?2` and so on. It is hashed once, to be found quickly.
struct SQL: Hashable, ExpressibleByStringInterpolation {
    let text: String
    private let digest: Int

    init(stringLiteral text: String) {
        self.text = text
        digest = text.hashValue
    }

    func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

struct DatabaseError: Error, CustomStringConvertible {
    enum Kind {
        case full
        case damaged
        case unavailable
        /// A deadlock or a serialization failure: the transaction can simply run again.
        case conflict
        /// One statement was wrong; the transaction around it can go on.
        case statement
    }

    let kind: Kind
    let description: String
}

extension Connection {
    func run(_ sql: SQL, _ arguments: [any SQLValue] = []) throws { try run(sql, arguments) { _ in true } }

    func first<Value>(
        _ sql: SQL, _ arguments: [any SQLValue] = [], read: (inout any Row) throws -> Value?
    ) throws -> Value? {
        var value: Value?
        try run(sql, arguments) { row in
            value = try read(&row)
            return false
        }
        return value
    }

    func all<Value>(_ sql: SQL, _ arguments: [any SQLValue] = [], read: (inout any Row) throws -> Value)
        throws -> [Value]
    {
        var values: [Value] = []
        try run(sql, arguments) { row in
            values.append(try read(&row))
            return true
        }
        return values
    }

    func reading<Value>(_ kind: TransactionKind, _ body: (any Transaction) throws -> Value) throws -> Value {
        try begin(kind)
        defer { rollBack() }
        return try body(SQLTransaction(self))
    }
}

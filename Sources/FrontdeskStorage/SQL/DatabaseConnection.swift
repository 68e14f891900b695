import Domain

/// A driver's link to its database. One thread uses it at a time, and every call blocks.
protocol DatabaseConnection: AnyObject, Sendable {
    var dialect: Dialect { get }
    /// Once it is reached, the statement under way ends with `StoreError.tooSlow`.
    var readLimit: ReadLimit? { get set }

    func begin(_ kind: TransactionKind) throws
    /// - Parameter notification: What to tell other processes.
    func commit(notifying notification: CommitNotification) throws
    /// Harmless when the transaction has already ended.
    func rollBack()

    /// Between transactions, drops the old pages that the files still hold, as far as readers allow.
    func eraseOldPages()

    /// Runs a statement, prepared once, and hands over its rows for as long as `visit` returns `true`.
    func run(_ sql: SQL, _ arguments: [DatabaseValue], visit: (inout Row) throws -> Bool) throws
    /// Starts a statement that gives no rows. If it fails, a later call in the transaction may be the one that throws.
    func send(_ sql: SQL, _ arguments: [DatabaseValue]) throws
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

extension DatabaseConnection {
    func run(_ sql: SQL, _ arguments: [DatabaseValue] = []) throws { try run(sql, arguments) { _ in true } }

    func reading<Value>(
        _ kind: TransactionKind, until limit: ReadLimit?, _ body: (Transaction) throws -> Value
    ) throws -> Value {
        guard limit?.isReached() != true else { throw StoreError.tooSlow }
        try begin(kind)
        readLimit = limit
        defer {
            readLimit = nil
            rollBack()
        }
        return try body(Transaction(self))
    }
}

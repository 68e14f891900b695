#if Postgres
    import Domain

    /// Connects when first used, and again at the start of a transaction if its session has ended.
    ///
    /// `@unchecked Sendable` because its owner lends it to one thread at a time, as `DatabaseConnection` requires.
    final class PostgresConnection: DatabaseConnection, @unchecked Sendable {
        enum Role {
            /// Takes only the primary.
            case writer
            /// Follows the primary, and while there is none takes any server.
            case reader
        }

        private static let postgres: Dialect = Dialect(
            engine: .postgres, id: "uuid", integer: "bigint", real: "double precision",
            bytewiseText: #"text COLLATE "C""#, keyedTable: "",
            lockCounters: "SELECT schema_version, last_id, last_position FROM counters FOR UPDATE")
        /// Any number that other programs are unlikely to lock.
        private static let migrationLock: Int = 0x4644_534B
        /// After a failed connect, queued work fails at once for this long rather than each timing out in turn.
        private static let pauseAfterFailure: Duration = .milliseconds(200)

        var dialect: Dialect { Self.postgres }
        var readLimit: ReadLimit?

        private let database: PostgresDatabase
        private let role: Role
        private let timeLimit: Duration?
        private var session: PostgresSession?
        /// The database's, when a reader's session began.
        private var generation: Int = 0
        private var lastFailure: (error: any Error, at: ContinuousClock.Instant)?
        private var isClosed: Bool = false

        /// - Parameter timeLimit: For each statement. Migrating and copying a large store take `nil`.
        init(_ database: PostgresDatabase, as role: Role, timeLimit: Duration?) {
            self.database = database
            self.role = role
            self.timeLimit = timeLimit
        }

        func begin(_ kind: TransactionKind) throws {
            let isOutdated = role == .reader && generation != database.generation.load(ordering: .relaxed)
            if isOutdated || session?.isAlive != true { try connect() }
            switch kind {
            case .write: try send("BEGIN ISOLATION LEVEL READ COMMITTED", [])
            case .migration:
                try run(
                    script:
                        "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(\(Self.migrationLock))"
                )
            case .snapshot: try run(script: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            case .statement: break
            }
        }

        func commit(notifying notification: CommitNotification) throws {
            if !notification.isEmpty {
                try send(
                    "SELECT pg_notify(?1, ?2)",
                    [.text(PostgresDatabase.channel), .text(notification.payload)])
            }
            try run("COMMIT")
        }

        func rollBack() {
            if session?.isSpent == true
                || (session?.isInTransaction == true && (try? run(script: "ROLLBACK")) == nil)
            {
                session = nil
            }
        }

        func run(_ sql: SQL, _ arguments: [DatabaseValue], visit: (inout Row) throws -> Bool) throws {
            try openSession().run(sql, arguments, until: readLimit, visit: visit)
        }

        func send(_ sql: SQL, _ arguments: [DatabaseValue]) throws { try openSession().send(sql, arguments) }

        func run(script: String) throws { try openSession().run(script: script) }

        func schemaVersion() throws -> Int {
            guard try openSession().run(script: "SELECT to_regclass('frontdesk_schema')") != nil else {
                return 0
            }
            return try openSession().run(script: "SELECT version FROM frontdesk_schema").flatMap { Int($0) }
                ?? 0
        }

        func setSchemaVersion(_ version: Int) throws {
            try run(script: "DELETE FROM frontdesk_schema; INSERT INTO frontdesk_schema VALUES (\(version))")
        }

        /// That is for the server's own vacuum.
        func eraseOldPages() {}

        func close() { (session, isClosed) = (nil, true) }

        private func connect() throws {
            session = nil
            guard !isClosed else { throw StoreError.closed }
            if let lastFailure, .now - lastFailure.at < Self.pauseAfterFailure { throw lastFailure.error }
            do { session = try newSession() } catch {
                lastFailure = (error, .now)
                throw error
            }
        }

        private func newSession() throws -> PostgresSession {
            func open(needsPrimary: Bool) throws -> PostgresSession {
                try PostgresSession(url: database.url, needsPrimary: needsPrimary, timeLimit: timeLimit)
                    .configured()
            }
            switch role {
            case .reader:
                generation = database.generation.load(ordering: .relaxed)
                return try (try? open(needsPrimary: true)) ?? open(needsPrimary: false)
            case .writer:
                let session = try open(needsPrimary: true)
                // A replica that freezes while it holds the counters must not stop the others for good.
                if timeLimit != nil {
                    try session.run(script: "SET idle_in_transaction_session_timeout = '5s'")
                }
                database.generation.add(1, ordering: .relaxed)
                return session
            }
        }

        private func openSession() throws -> PostgresSession {
            guard let session else { throw StoreError(.unavailable, "the connection is closed") }
            return session
        }
    }
#endif

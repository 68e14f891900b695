#if Postgres
    import Waiting
    import UseCases
    import Dispatch
    import Domain

    #if canImport(Glibc)
        import Glibc
    #else
        import Darwin
    #endif

    /// Connects when first used, and again at the start of a transaction if its session has ended.
    ///
    /// `@unchecked Sendable` because its owner lends it to one thread at a time, as `DatabaseConnection` requires.
    final class PostgresConnection: DatabaseConnection, @unchecked Sendable {
        private static let postgres = Dialect(
            engine: .postgres, id: "uuid", integer: "bigint", real: "double precision",
            bytewiseText: #"text COLLATE "C""#,
            keyedTable: "",
            lockCounters: "SELECT schema_version, last_id, last_position FROM counters FOR UPDATE")
        private static let channel = "frontdesk_changes"
        /// Any number that other programs are unlikely to lock.
        private static let migrationLock = 0x4644_534B
        /// After a failed connect, queued work fails at once for this long rather than each timing out in turn.
        private static let pauseAfterFailure: Duration = .milliseconds(200)

        var dialect: Dialect { Self.postgres }

        private let url: String
        private let setUp: String
        private let timeLimit: Duration?
        private var session: PostgresSession?
        private var lastFailure: (error: any Error, at: ContinuousClock.Instant)?
        private var isClosed = false

        /// - Parameter setUp: Runs at the start of each session.
        /// - Parameter timeLimit: For each statement. Migrating and copying a large store take `nil`.
        init(url: String, setUp: String = "", timeLimit: Duration? = .seconds(10)) throws {
            try PostgresSession.check(url)
            self.url = url
            self.setUp = setUp
            self.timeLimit = timeLimit
        }

        func begin(_ kind: TransactionKind) throws {
            if session?.isAlive != true { try connect() }
            switch kind {
            case .write: try run(script: "BEGIN ISOLATION LEVEL READ COMMITTED")
            case .migration:
                try run(
                    script: """
                        BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(\(Self.migrationLock));
                        CREATE TABLE IF NOT EXISTS frontdesk_schema (version bigint NOT NULL)
                        """)
            case .snapshot: try run(script: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            case .statement: break
            }
        }

        func commit(notifying notification: CommitNotification) throws {
            try run(
                script: notification.isEmpty
                    ? "COMMIT" : "NOTIFY \(Self.channel), '\(notification.payload)'; COMMIT")
        }

        func rollBack() {
            if session?.isInTransaction == true, (try? run(script: "ROLLBACK")) == nil { session = nil }
        }

        func run(_ sql: SQL, _ arguments: [DatabaseValue], visit: (inout Row) throws -> Bool) throws {
            try openSession().run(sql, arguments, visit: visit)
        }

        func run(script: String) throws { try openSession().run(script: script) }

        func schemaVersion() throws -> Int {
            guard
                try SQLTransaction(self).first(
                    "SELECT to_regclass('frontdesk_schema')::text AS name", read: { try $0.text("name") })
                    != nil
            else {
                return 0
            }
            return try SQLTransaction(self).first("SELECT version FROM frontdesk_schema") {
                try $0.int("version")
            } ?? 0
        }

        func setSchemaVersion(_ version: Int) throws {
            try run(script: "DELETE FROM frontdesk_schema; INSERT INTO frontdesk_schema VALUES (\(version))")
        }

        func close() { (session, isClosed) = (nil, true) }

        /// Fires `signals` for the commits of every replica, until they are closed. It fires all of them after
        /// reconnecting and after a few silent seconds, so that a lost notification costs only delay.
        static func relayNotifications(from url: String, to signals: StoreSignals) throws {
            let listener = try PostgresConnection(url: url, setUp: "LISTEN \(channel)")
            DispatchQueue(label: "frontdesk.listener").async {
                while !signals.changes.isClosed {
                    var payloads: [String] = []
                    if let session = listener.session, session.isAlive {
                        payloads = session.notifications(waitingAtMost: .seconds(3))
                    } else if (try? listener.connect()) == nil {
                        sleep(1)
                    }
                    if payloads.isEmpty { signals.fireAll() }
                    for payload in payloads { CommitNotification(payload: payload).fire(signals) }
                }
            }
        }

        private func connect() throws {
            session = nil
            guard !isClosed else { return }
            if let lastFailure, .now - lastFailure.at < Self.pauseAfterFailure { throw lastFailure.error }
            do {
                let fresh = try PostgresSession(url: url, timeLimit: timeLimit)
                try fresh.run(script: setUp)
                session = fresh
            } catch {
                lastFailure = (error, .now)
                throw error
            }
        }

        private func openSession() throws -> PostgresSession {
            guard let session else {
                throw StoreError(.unavailable, "the connection is closed")
            }
            return session
        }
    }
#endif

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
            id: "uuid", integer: "bigint", real: "double precision", bytewiseText: #"text COLLATE "C""#,
            keyedTable: "", lockCounters: "SELECT last_id, last_change FROM counters FOR UPDATE",
            skipLocked: "FOR UPDATE SKIP LOCKED")
        private static let channel = "frontdesk_changes"
        /// Any number that other programs are unlikely to lock.
        private static let migrationLock = 0x4644_534B
        /// After a failed connect, queued work fails at once for this long rather than each timing out in turn.
        private static let pauseAfterFailure: Duration = .milliseconds(200)

        var dialect: Dialect { Self.postgres }

        private let url: String
        private let setUp: String
        private var session: PostgresSession?
        private var lastFailure: (error: any Error, at: ContinuousClock.Instant)?
        private var isClosed = false

        /// - Parameter setUp: Runs at the start of each session.
        init(url: String, setUp: String = "") throws {
            try PostgresSession.check(url)
            self.url = url
            self.setUp = setUp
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

        func commit(announcing: Bool) throws {
            try run(script: announcing ? "NOTIFY \(Self.channel); COMMIT" : "COMMIT")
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

        /// Fires `signal` when any replica logs a change, until the signal is closed. It also fires after
        /// reconnecting and every few seconds, so that a lost notification costs only delay.
        static func relayNotifications(from url: String, to signal: Signal) throws {
            let listener = try PostgresConnection(url: url, setUp: "LISTEN \(channel)")
            DispatchQueue(label: "frontdesk.listener").async {
                while !signal.isClosed {
                    if listener.session?.isAlive != true { try? listener.connect() }
                    signal.fire()
                    if let session = listener.session {
                        session.awaitNotification(atMost: .seconds(3))
                    } else {
                        sleep(1)
                    }
                }
            }
        }

        private func connect() throws {
            session = nil
            guard !isClosed else { return }
            if let lastFailure, .now - lastFailure.at < Self.pauseAfterFailure { throw lastFailure.error }
            do {
                let fresh = try PostgresSession(url: url)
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

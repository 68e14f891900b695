#if Postgres
    import CFrontdeskPostgres
    import Domain

    #if canImport(Glibc)
        import Glibc
    #else
        import Darwin
    #endif

    /// One libpq connection, with the statements prepared on it.
    ///
    /// Statements whose answers nobody waits for go into a pipeline, and share the round trip of the next other one.
    final class PostgresSession {
        static let poolerCure: String =
            "Frontdesk needs LISTEN and prepared statements. Connect directly, or run PgBouncer with pool_mode = session."
        private static let readOnlyState: String = "25006"
        /// Bounds the answers that libpq holds, and the work that one time limit covers.
        private static let longestPipeline: Int = 256
        private static let limitCheckInterval: Duration = .milliseconds(50)

        private let handle: OpaquePointer?
        private let timeLimit: Duration?
        private var preparedNames: [SQL: String] = [:]
        /// The statements in the pipeline.
        private var unansweredCount: Int = 0
        /// Whether it was left in the middle of a statement, or has turned read-only.
        private(set) var isSpent: Bool = false

        /// - Parameter timeLimit: For each statement.
        init(url: String, needsPrimary: Bool = false, timeLimit: Duration? = nil) throws {
            // The URL comes last, so that its own parameters win.
            let settings = [
                ("connect_timeout", "3"), ("keepalives_idle", "10"), ("tcp_user_timeout", "15000"),
                ("target_session_attrs", needsPrimary ? "read-write" : "any"),
                ("fallback_application_name", "frontdesk"), ("dbname", url),
            ]
            self.timeLimit = timeLimit
            handle = Self.withCStrings(settings.map(\.0) + [nil]) { names in
                Self.withCStrings(settings.map(\.1) + [nil]) { PQconnectdbParams(names, $0, 1) }
            }
            guard PQstatus(handle) == CONNECTION_OK else { throw connectionError() }
            PQsetNoticeProcessor(handle, { _, _ in }, nil)
        }

        deinit { PQfinish(handle) }

        /// libpq learns that the server has gone only by reading: once for its last words, once for the end.
        var isAlive: Bool {
            !isSpent && PQconsumeInput(handle) == 1 && PQconsumeInput(handle) == 1
                && PQstatus(handle) == CONNECTION_OK
        }

        var isInTransaction: Bool { PQtransactionStatus(handle) != PQTRANS_IDLE }

        /// The process that serves this session, as the start of the connection named it. A pooler makes one up.
        var announcedBackend: String { String(PQbackendPID(handle)) }

        func backend() throws -> String? { try run(script: "SELECT pg_backend_pid()") }

        /// Every query has its index, and a scan that was planned while a table was small would be kept as it
        /// grew. A bitmap scan loses the index's order, so it could not stop at the end of a page. A read is
        /// given up by hanging up, which the server notices from version 14 on.
        func configured() throws -> PostgresSession {
            try run(
                script: """
                    SET client_encoding = 'UTF8'; SET extra_float_digits = 3; SET jit = off;
                    SET enable_seqscan = off; SET enable_bitmapscan = off;
                    SET statement_timeout = \(min(timeLimit?.milliseconds ?? 0, Int64(Int32.max)));
                    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
                    """)
            _ = try? run(script: "SET client_connection_check_interval = 250")
            return self
        }

        /// Returns the first value of the last row, if there is one.
        @discardableResult
        func run(script: String) throws -> String? {
            try endPipeline()
            var value: String?
            try check(PQsendQuery(handle, script))
            try receive { value = $0.text(at: 0) }
            return value
        }

        func run(
            _ sql: SQL, _ arguments: [DatabaseValue], until limit: ReadLimit?,
            visit: (inout Row) throws -> Bool
        ) throws {
            try start(sql, arguments, until: limit, isPipelined: false)
            var names = [String]()
            var wantsMore = true
            try receive(until: limit) { source in
                guard wantsMore else { return }
                if names.isEmpty { names = source.names }
                var row = Row(.postgres(source), names: names)
                wantsMore = try visit(&row)
            }
        }

        func send(_ sql: SQL, _ arguments: [DatabaseValue]) throws {
            try start(sql, arguments, until: nil, isPipelined: true)
            if unansweredCount == Self.longestPipeline { try endPipeline() }
        }

        /// Their payloads. Also returns, with none, when the session ends.
        func notifications(waitingAtMost patience: Duration) -> [String] {
            let deadline = ContinuousClock.now + patience
            var payloads: [String] = []
            repeat {
                while let notification = PQnotifies(handle) {
                    payloads.append(String(cString: notification.pointee.extra))
                    PQfreemem(notification)
                }
            } while payloads.isEmpty && .now < deadline && readInput(waitingAtMost: deadline - .now)
            return payloads
        }

        /// - Parameter isPipelined: Whether to open a pipeline. One that is open takes the statement in any case.
        private func start(
            _ sql: SQL, _ arguments: [DatabaseValue], until limit: ReadLimit?, isPipelined: Bool
        ) throws {
            let name = try preparedNames[sql] ?? prepare(sql, until: limit)
            let isPipelined = isPipelined || unansweredCount > 0
            if isPipelined { try check(PQenterPipelineMode(handle)) }
            try check(
                Self.withCStrings(arguments.map(\.postgresText)) {
                    PQsendQueryPrepared(handle, name, Int32(arguments.count), $0, nil, nil, 0)
                })
            guard isPipelined else { return }
            unansweredCount += 1
            // Only after a sync does the server count a session as idle, and end that of a replica that has frozen.
            try check(PQpipelineSync(handle))
        }

        private func prepare(_ sql: SQL, until limit: ReadLimit?) throws -> String {
            let name = "s\(preparedNames.count)"
            let text = String(
                decoding: sql.text.utf8.map { $0 == UInt8(ascii: "?") ? UInt8(ascii: "$") : $0 },
                as: UTF8.self)
            try endPipeline()
            try check(PQsendPrepare(handle, name, text, 0, nil))
            try receive(until: limit) { _ in }
            preparedNames[sql] = name
            return name
        }

        private func endPipeline() throws {
            if unansweredCount > 0 { try receive { _ in } }
        }

        /// Waits for all that has been sent, and throws its first failure, after which a transaction cannot commit.
        ///
        /// It takes the last statement's rows one at a time, since libpq would hold them all before it gave the first.
        private func receive(until limit: ReadLimit? = nil, visit: (PostgresRow) throws -> Void) throws {
            // The server ends a statement at its time limit; this is for a server that says nothing at all.
            let deadline = ContinuousClock.now + (timeLimit ?? .hours(24)) + .seconds(2)
            let pipelined = exchange(&unansweredCount, with: 0)
            var failure: (state: String?, message: String?)?
            isSpent = true

            for following in (0..<max(pipelined, 1)).reversed() {
                if following == 0 { PQsetSingleRowMode(handle) }
                while let result = try nextResult(by: deadline, until: limit) {
                    defer { PQclear(result) }
                    switch PQresultStatus(result) {
                    case PGRES_SINGLE_TUPLE: try visit(PostgresRow(result: result))
                    case PGRES_FATAL_ERROR:
                        failure = failure ?? (Self.field("C", of: result), Self.field("M", of: result))
                    default: break
                    }
                }
                if pipelined > 0 { PQclear(try nextResult(by: deadline, until: limit)) }  // The sync's.
            }
            if pipelined > 0 { try check(PQexitPipelineMode(handle)) }
            isSpent = failure?.state == Self.readOnlyState
            if let failure { throw statementError(failure.state, failure.message) }
        }

        private func check(_ code: Int32) throws {
            guard code == 1 else { throw connectionError() }
        }

        private func nextResult(by deadline: ContinuousClock.Instant, until limit: ReadLimit?) throws
            -> OpaquePointer?
        {
            while PQisBusy(handle) == 1 {
                guard limit?.isReached() != true else { throw StoreError.tooSlow }
                guard .now < deadline else {
                    throw StoreError(.unavailable, "the server did not answer in time")
                }
                guard readInput(waitingAtMost: Self.limitCheckInterval) else { throw connectionError() }
            }
            return PQgetResult(handle)
        }

        /// Returns `false` if the session has ended.
        private func readInput(waitingAtMost patience: Duration) -> Bool {
            var socket = pollfd(fd: PQsocket(handle), events: Int16(POLLIN), revents: 0)
            guard socket.fd >= 0 else { return false }
            return poll(&socket, 1, Int32(max(patience.milliseconds + 1, 0))) == 0
                || PQconsumeInput(handle) == 1
        }

        private func connectionError() -> StoreError {
            StoreError(.unavailable, String(String(cString: PQerrorMessage(handle)).prefix { $0 != "\n" }))
        }

        private static func field(_ code: Unicode.Scalar, of result: OpaquePointer) -> String? {
            PQresultErrorField(result, Int32(code.value)).map { String(cString: $0) }
        }

        /// Uses only the primary message, since the detail can quote a row.
        private func statementError(_ state: String?, _ message: String?) -> StoreError {
            guard let state, let message else { return connectionError() }
            return switch state {
            case "40001", "40P01": StoreError(.conflict, message)
            // The transaction runs again on a new session, which finds the primary.
            case Self.readOnlyState: StoreError(.conflict, message)
            case "26000", "42P05": StoreError(.unavailable, message, cure: Self.poolerCure)
            case "53100": StoreError(.full, message)
            case _ where ["22", "23", "54"].contains(state.prefix(2)): StoreError(.badStatement, message)
            default: StoreError(.unavailable, message)
            }
        }

        private static func withCStrings<Value>(
            _ texts: [String?], _ body: ([UnsafePointer<CChar>?]) -> Value
        ) -> Value {
            let copies = texts.map { $0.flatMap { strdup($0) } }
            defer { for copy in copies { free(copy) } }
            return body(copies.map { UnsafePointer($0) })
        }
    }
#endif

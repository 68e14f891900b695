#if Postgres
    import UseCases
    import CPostgres
    import Domain

    #if canImport(Glibc)
        import Glibc
    #else
        import Darwin
    #endif

    /// One libpq connection, with the statements prepared on it. Values travel as text.
    final class PostgresSession {
        /// The server ends a statement at its time limit; this is for a server that says nothing at all.
        private let silenceLimit: Duration
        private let handle: OpaquePointer?
        private var preparedNames: [SQL: String] = [:]
        private var hasTimedOut = false

        /// libpq quotes a URL that it cannot read, password and all, and quotes as a host or port the pieces
        /// of a password that it has misread. So such a URL never gets as far as connecting.
        static func check(_ url: String) throws(StoreError) {
            let options = PQconninfoParse(url, nil)
            defer { PQconninfoFree(options) }
            let rest = url.drop { $0 != "/" }.dropFirst(2)
            let afterUser = rest.drop { $0 != "@" && $0 != "/" }.dropFirst()
            guard options != nil, !afterUser.contains("@") else {
                throw StoreError(
                    .unavailable, "the URL is not like postgres://user:password@host:5432/name",
                    cure: "Percent-encode any @, / or % in it.")
            }
        }

        init(url: String, timeLimit: Duration? = nil) throws {
            silenceLimit = (timeLimit ?? .hours(24)) + .seconds(2)
            // The URL comes last, so that its own parameters win.
            let settings = [
                ("connect_timeout", "3"), ("keepalives_idle", "10"), ("tcp_user_timeout", "15000"),
                ("fallback_application_name", "frontdesk"), ("dbname", url),
            ]
            handle = Self.withCStrings(settings.map(\.0) + [nil]) { names in
                Self.withCStrings(settings.map(\.1) + [nil]) { PQconnectdbParams(names, $0, 1) }
            }
            guard PQstatus(handle) == CONNECTION_OK else { throw connectionError() }
            PQsetNoticeProcessor(handle, { _, _ in }, nil)
            // Every query has its index. A scan planned while a table was small would be kept as it grew.
            try run(
                script: """
                    SET client_encoding = 'UTF8'; SET extra_float_digits = 3; SET statement_timeout = \(timeLimit?.milliseconds ?? 0);
                    SET enable_seqscan = off; SET jit = off;
                    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
                    """)
        }

        deinit { PQfinish(handle) }

        /// libpq learns that the server has gone only by reading: once for its last words, once for the end.
        var isAlive: Bool {
            !hasTimedOut && PQconsumeInput(handle) == 1 && PQconsumeInput(handle) == 1
                && PQstatus(handle) == CONNECTION_OK
        }

        var isInTransaction: Bool { PQtransactionStatus(handle) != PQTRANS_IDLE }

        func run(script: String) throws { PQclear(try result(ofSending: PQsendQuery(handle, script))) }

        func run(_ sql: SQL, _ arguments: [DatabaseValue], visit: (inout Row) throws -> Bool) throws {
            let name = try preparedNames[sql] ?? prepare(sql)
            let rows = try result(
                ofSending: Self.withCStrings(arguments.map(Self.text)) {
                    PQsendQueryPrepared(handle, name, Int32(arguments.count), $0, nil, nil, 0)
                })
            defer { PQclear(rows) }
            let names = (0..<PQnfields(rows)).map { String(cString: PQfname(rows, $0)) }
            for number in 0..<PQntuples(rows) {
                var row = Row(PostgresRow(rows: rows, number: number), names: names)
                guard try visit(&row) else { return }
            }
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
            } while payloads.isEmpty && awaitInput(until: deadline)
            return payloads
        }

        private func prepare(_ sql: SQL) throws -> String {
            let name = "s\(preparedNames.count)"
            PQclear(
                try result(
                    ofSending: PQsendPrepare(
                        handle, name, String(sql.text.map { $0 == "?" ? "$" : $0 }), 0, nil)))
            preparedNames[sql] = name
            return name
        }

        /// The last result of what was sent, which the caller clears.
        private func result(ofSending code: Int32) throws -> OpaquePointer? {
            guard code == 1 else { throw connectionError() }
            let deadline = ContinuousClock.now + silenceLimit
            var last: OpaquePointer?
            do {
                while true {
                    while PQisBusy(handle) == 1 {
                        guard awaitInput(until: deadline) else {
                            hasTimedOut = .now >= deadline
                            throw connectionError()
                        }
                    }
                    guard let next = PQgetResult(handle) else { break }
                    PQclear(exchange(&last, with: next))
                }
                guard PQresultStatus(last) != PGRES_FATAL_ERROR else { throw statementError(last) }
                return last
            } catch {
                PQclear(last)
                throw error
            }
        }

        private func awaitInput(until deadline: ContinuousClock.Instant) -> Bool {
            var socket = pollfd(fd: PQsocket(handle), events: Int16(POLLIN), revents: 0)
            guard socket.fd >= 0 else { return false }
            return poll(&socket, 1, Int32(max((deadline - .now).milliseconds + 1, 0))) != 0
                && PQconsumeInput(handle) == 1
        }

        private func connectionError() -> StoreError {
            let firstLine = String(cString: PQerrorMessage(handle)).prefix { $0 != "\n" }
            return StoreError(
                .unavailable, hasTimedOut ? "the server did not answer in time" : String(firstLine))
        }

        /// Uses only the primary message, since the detail can quote a row.
        private func statementError(_ result: OpaquePointer?) -> StoreError {
            func field(_ code: Unicode.Scalar) -> String? {
                PQresultErrorField(result, Int32(code.value)).map { String(cString: $0) }
            }
            guard let state = field("C"), let message = field("M") else { return connectionError() }
            let kind: StoreError.Kind =
                switch state {
                case "40001", "40P01": .conflict
                case "53100": .full
                case _ where ["22", "23", "54"].contains(state.prefix(2)): .badStatement
                default: .unavailable
                }
            return StoreError(kind, message)
        }

        private static func text(of value: DatabaseValue) -> String? {
            switch value {
            case .null: nil
            case .integer(let number): String(number)
            case .real(let number): String(number)
            case .text(let text): text
            case .id(let id): id.description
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

    private struct PostgresRow: RowSource {
        let rows: OpaquePointer?
        let number: Int32

        func integer(at index: Int32) -> Int64? { text(at: index).flatMap { Int64($0) } }
        func real(at index: Int32) -> Double? { text(at: index).flatMap { Double($0) } }
        func id(at index: Int32) -> ID? { text(at: index).flatMap { ID($0) } }

        func text(at index: Int32) -> String? {
            PQgetisnull(rows, number, index) == 1 ? nil : String(cString: PQgetvalue(rows, number, index))
        }
    }
#endif

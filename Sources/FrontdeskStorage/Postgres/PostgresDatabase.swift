#if Postgres
    import CFrontdeskPostgres
    import Synchronization

    /// What the connections to one database share: its URL, which may name several servers.
    final class PostgresDatabase: Sendable {
        let url: String
        /// Rises whenever the primary has been found anew. Sessions from before may be on a server that is now behind.
        let generation: Atomic<Int> = Atomic(0)

        /// libpq quotes a URL that it cannot read, password and all, and quotes as a host or port the pieces
        /// of a password that it has misread. So such a URL never gets as far as connecting.
        init(url: String) throws(StoreError) {
            let options = PQconninfoParse(url, nil)
            defer { PQconninfoFree(options) }
            let rest = url.drop { $0 != "/" }.dropFirst(2)
            let afterUser = rest.drop { $0 != "@" && $0 != "/" }.dropFirst()
            guard options != nil, !afterUser.contains("@") else {
                throw StoreError(
                    .unavailable, "the URL is not like postgres://user:password@host:5432/name",
                    cure: "Percent-encode any @, / or % in it.")
            }
            self.url = url
        }

        /// A pooler in transaction mode lends one backend to two clients, or two to one client.
        func requireSessions() throws {
            let first = try PostgresSession(url: url, needsPrimary: true)
            let backend = try first.backend()
            guard backend != first.announcedBackend else { return }
            let second = try PostgresSession(url: url, needsPrimary: true)
            guard try second.backend() == backend || first.backend() != backend else { return }
            throw StoreError(
                .unavailable, "its connections do not keep their sessions", cure: PostgresSession.poolerCure)
        }
    }
#endif

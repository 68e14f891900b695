import Domain
import FrontdeskTelemetry

extension SQLStore {
    static func openPostgres(url: String, for purpose: Purpose, log: Log) throws -> SQLStore {
        #if Postgres
            let database = try PostgresDatabase(url: url)
            let migrator = PostgresConnection(database, as: .writer, timeLimit: nil)
            switch purpose {
            case .exporting:
                let reader = PostgresConnection(database, as: .reader, timeLimit: nil)
                return SQLStore(reading: try Schema.currentView(of: reader), log: log)
            case .importing:
                try Schema.migrate(migrator, progress: log.migration)
                return SQLStore(writing: migrator, log: log)
            case .serving(_, let queryTimeout):
                func readers(_ count: Int, timeLimit: Duration = .seconds(10)) -> [any DatabaseConnection] {
                    (0..<count).map { _ in PostgresConnection(database, as: .reader, timeLimit: timeLimit) }
                }
                func slowReaders(_ count: Int) -> ReaderPool {
                    ReaderPool(readers(count, timeLimit: queryTimeout + .seconds(1)), isLowPriority: true)
                }
                try database.requireSessions()
                try Schema.migrate(migrator, progress: log.migration)
                let signals = StoreSignals()
                database.relayNotifications(to: signals)
                return SQLStore(
                    writing: PostgresConnection(database, as: .writer, timeLimit: .seconds(10)),
                    reading: [
                        .lookups: ReaderPool(readers(3)), .changes: ReaderPool(readers(1)),
                        .lists: slowReaders(2), .guests: slowReaders(1),
                    ],
                    signals: signals, log: log)
            }
        #else
            throw StoreError(
                .unavailable, "this binary was built without PostgreSQL",
                cure:
                    "Install libpq and run `swift build -c release --traits Postgres`, or use the container image."
            )
        #endif
    }
}

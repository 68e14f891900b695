import Domain
import Telemetry
import UseCases

extension SQLStore {
    static func openPostgres(url: String, for purpose: Purpose, log: Log) throws -> SQLStore {
        #if Postgres
            let readerCount = 4
            let patient = try PostgresConnection(url: url, timeLimit: nil)
            switch purpose {
            case .exporting:
                return SQLStore(writing: nil, reading: [try Schema.currentView(of: patient)], log: log)
            case .importing:
                try Schema.migrate(patient)
                return SQLStore(writing: patient, log: log)
            case .serving:
                try Schema.migrate(patient)
                // A replica that freezes while it holds the counters must not stop the others for good.
                let writer = try PostgresConnection(
                    url: url, setUp: "SET idle_in_transaction_session_timeout = '5s'")
                let signals = StoreSignals()
                let readers = try (0..<readerCount).map { _ in try PostgresConnection(url: url) }
                try PostgresConnection.relayNotifications(from: url, to: signals)
                return SQLStore(writing: writer, reading: readers, signals: signals, log: log)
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

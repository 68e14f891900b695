import Domain
import Telemetry
import UseCases
import Waiting

extension SQLStore {
    static func openPostgres(url: String, for purpose: Purpose, log: Log) throws -> SQLStore {
        #if Postgres
            let readerCount = 4
            switch purpose {
            case .exporting:
                let reader = try PostgresConnection(url: url)
                try reader.begin(.statement)
                try Schema.requireCurrent(reader)
                return SQLStore(writing: nil, reading: [reader], log: log)
            case .importing:
                let writer = try PostgresConnection(url: url)
                try Schema.migrate(writer)
                return SQLStore(writing: writer, log: log)
            case .serving:
                // A replica that freezes while it holds the counters must not stop the others for good.
                let writer = try PostgresConnection(
                    url: url, setUp: "SET idle_in_transaction_session_timeout = '5s'")
                try Schema.migrate(writer)
                let changes = Signal()
                let readers = try (0..<readerCount).map { _ in try PostgresConnection(url: url) }
                try PostgresConnection.relayNotifications(from: url, to: changes)
                return SQLStore(writing: writer, reading: readers, changes: changes, log: log)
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

import Domain
import Foundation
import FrontdeskTelemetry
import FrontdeskWaiting

@testable import FrontdeskStorage

package enum StoreKind: String, Sendable {
    case memory, file, postgres

    /// PostgreSQL takes part when the build has it and `TEST_POSTGRES_URL` names a server to fill with schemas.
    package static let available: [StoreKind] = [.memory, .file] + (postgresURL == nil ? [] : [.postgres])
    /// Those that a test of one store runs on. `TEST_STORE` picks one.
    package static let all: [StoreKind] = {
        guard let name = ProcessInfo.processInfo.environment["TEST_STORE"] else { return available }
        let picked = available.filter { $0.rawValue == name }
        precondition(!picked.isEmpty, "TEST_STORE is \(name), but this run has only \(available).")
        return picked
    }()
    /// Those that outlive their process.
    package static let lasting = all.filter { $0 != .memory }

    #if Postgres
        package static let postgresURL = ProcessInfo.processInfo.environment["TEST_POSTGRES_URL"]
    #else
        package static let postgresURL: String? = nil
    #endif

    /// A place with no store in it yet.
    package func withLocation<Value>(_ body: (SQLStore.Location) async throws -> Value) async throws -> Value
    {
        try await storeLimit.withPermit {
            switch self {
            case .memory: try await body(.memory)
            case .file: try await withFolder { try await body(.file(path: $0 + "/store.db")) }
            case .postgres: try await body(.postgres(url: Self.newSchema()))
            }
        }
    }

    package func withStore<Value>(_ body: (SQLStore) async throws -> Value) async throws -> Value {
        try await withLocation { try await $0.withStore(body) }
    }

    private static func newSchema() throws -> String {
        let url = postgresURL ?? ""
        let name = "test_\(UInt64.random(in: .min ... .max))"
        #if Postgres
            try PostgresSession(url: url).run(script: "CREATE SCHEMA \(name)")
        #endif
        return url + (url.contains("?") ? "&" : "?") + "options=-csearch_path%3D\(name)"
    }
}

extension SQLStore.Location {
    package func withStore<Value>(_ body: (SQLStore) async throws -> Value) async throws -> Value {
        let store = try SQLStore.open(
            self, for: .serving(threadCount: 2, queryTimeout: .seconds(60)), log: .silent)
        return try await cleaningUp(with: { await store.close() }) { try await body(store) }
    }
}

package func cleaningUp<Value>(with cleanUp: () async -> Void, _ body: () async throws -> Value) async throws
    -> Value
{
    let result: Result<Value, any Error>
    do { result = .success(try await body()) } catch { result = .failure(error) }
    await cleanUp()
    return try result.get()
}

/// All tests start at once. This lets only a few hold a store, so that descriptors and connections suffice.
private let storeLimit = AsyncSemaphore(permits: 6)

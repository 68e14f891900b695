import Domain
import FrontdeskTelemetry
import FrontdeskUseCases
import TestSupport
import Testing

@testable import FrontdeskStorage

struct ClosingTests {
    /// A shutdown does not wait for a cancelled job, which may be between two calls.
    @Test(arguments: StoreKind.all) func aCallAfterTheCloseFailsAndLogsNoFault(kind: StoreKind) async throws {
        try await kind.withLocation { location in
            let logged = Recorder<UInt8>()
            let output = LogOutput { logged.add(contentsOf: $0) }
            let store = try SQLStore.open(
                location, for: .serving(threadCount: 1, queryTimeout: .seconds(60)),
                log: Log(level: .error, format: .text, output: output))
            await store.close()

            await #expect(throws: StoreError.self) {
                try await store.read { try $0.toDos.list(ToDoFilter(), PageRequest()) }
            }
            await #expect(throws: StoreError.self) { try await store.checkWritable(at: .noon) }
            output.flush()
            #expect(String(decoding: logged.all, as: UTF8.self) == "")
        }
    }
}

import FrontdeskStorage
import FrontdeskTelemetry
import FrontdeskWaiting

/// Tries background work until the store takes it, with growing pauses. `nil` once the task is cancelled.
@discardableResult
func retrying<Value>(_ log: Log, _ work: () async throws -> Value) async -> Value? {
    var delay = Duration.milliseconds(250)
    while !Task.isCancelled {
        do { return try await work() } catch let error as StoreError where error.kind != .badStatement {
            // The store has logged it.
        } catch {
            log.write(.error, "a job failed unexpectedly") { $0.add("cause", "\(error)") }
        }
        delay = min(delay * 2, .seconds(4))
        await pause(until: .now + delay)
    }
    return nil
}

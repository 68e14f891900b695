import Foundation
import FrontdeskWaiting
import Observation

/// Waits until an observed property satisfies a condition, and returns its value.
///
/// It looks again each time that the property changes, and does not poll. After `timeout` it throws an error that
/// has the last value that it saw.
@MainActor @discardableResult
public func waitUntil<Value>(
    _ property: @autoclosure () -> Value, timeout: Duration = .seconds(60), file: String = #fileID,
    line: Int = #line,
    satisfies condition: (Value) -> Bool
) async throws -> Value {
    let changed = Signal()
    let deadline: ContinuousClock.Instant = .now + timeout
    while true {
        let mark = changed.mark
        let value = withObservationTracking(property) { changed.fire() }
        if condition(value) { return value }
        try Task.checkCancellation()
        guard .now < deadline else {
            throw TestFailure("\(file):\(line): after \(timeout) it is still \(String(reflecting: value)).")
        }
        await changed.wait(since: mark, until: deadline)
    }
}

/// Waits until an observed property has this value. After `timeout` it throws an error that has the last value that it saw.
@MainActor
public func waitUntil<Value: Equatable>(
    _ property: @autoclosure () -> Value, is expected: Value, timeout: Duration = .seconds(60),
    file: String = #fileID, line: Int = #line
) async throws {
    try await waitUntil(property(), timeout: timeout, file: file, line: line) { $0 == expected }
}

/// An error and no recorded issue, so that it serves Swift Testing and XCTest alike.
struct TestFailure: LocalizedError, CustomStringConvertible {
    let description: String

    init(_ description: String) { self.description = description }

    var errorDescription: String? { description }
}

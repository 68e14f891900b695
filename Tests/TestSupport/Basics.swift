import Domain
import Foundation
import FrontdeskJSON
import FrontdeskTelemetry
import Synchronization
import Testing

/// SplitMix64, so that a property test sees the same cases on every run.
package struct SeededRandom: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: Int) { state = UInt64(seed) }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let once = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        let twice = (once ^ (once >> 27)) &* 0x94D0_49BB_1331_11EB
        return twice ^ (twice >> 31)
    }

    package mutating func int(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &self) }
    package mutating func pick<Element>(_ elements: [Element]) -> Element {
        elements[int(0...elements.count - 1)]
    }
}

extension Instant {
    /// 2031-03-04T12:00:00Z, where the tests' clocks stand.
    package static let noon = Instant(milliseconds: 1_930_392_000_000)
}

extension Log {
    package static var silent: Log { Log(level: .error, format: .text, output: LogOutput { _ in }) }
}

/// Collects what concurrent code reports.
package final class Recorder<Element: Sendable>: Sendable {
    private let elements = Mutex<[Element]>([])

    package init() {}

    package var all: [Element] { elements.withLock { $0 } }
    package func add(_ more: Element...) { add(contentsOf: more) }
    package func add(contentsOf more: [Element]) { elements.withLock { $0 += more } }
}

package let projectFolder = URL(fileURLWithPath: #filePath + "/../../..").standardized.path

package func withFolder<Value>(_ body: (String) async throws -> Value) async throws -> Value {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("frontdesk-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    return try await body(folder.path)
}

package func contents(of path: String) throws -> [UInt8] {
    Array(try Data(contentsOf: URL(fileURLWithPath: path)))
}

package func text(of path: String) throws -> String {
    String(decoding: try contents(of: path), as: UTF8.self)
}

/// Runs `count` copies at once, and gives their results in order.
package func concurrently<Value: Sendable>(
    _ count: Int, _ body: @escaping @Sendable (Int) async throws -> Value
) async throws -> [Value] {
    var values: [Value] = []
    for task in (0..<count).map({ index in Task { try await body(index) } }) {
        values.append(try await task.value)
    }
    return values
}

/// The faults that `body` is refused for, each as `field:code`.
package func faults(_ body: () throws -> Any) -> [String] {
    do { _ = try body() } catch Refusal.invalid(let errors) {
        return errors.map { "\($0.field):\($0.code.rawValue)" }.sorted()
    } catch { Issue.record(error) }
    return []
}

extension JSON {
    package init(_ text: String) throws { try self.init(parsing: Array(text.utf8)) }

    package var text: String { String(decoding: JSONWriter.bytes(write), as: UTF8.self) }

    /// What lies at a path like `view.message`: a string's content, or any other value as JSON.
    package func at(_ path: String) -> String {
        let value = path.split(separator: ".").reduce(self as JSON?) { value, step in
            Int(step).map { value?.elements?.dropFirst($0).first } ?? value?[String(step)]
        }
        return value?.string ?? value?.text ?? "(absent)"
    }

    package var names: Set<String> { Set(members?.map(\.name) ?? []) }

    /// Of each element.
    package func each(_ path: String) -> [String] { elements?.map { $0.at(path) } ?? ["(not a list)"] }
}

import Foundation

public struct Snapshot<Value: Codable> {
    private let data: Data

    public init(_ value: Value) throws { data = try JSONEncoder().encode(value) }

    public func value() throws -> Value { try JSONDecoder().decode(Value.self, from: data) }
}

/// One field of a merge patch. Creating a resource is patching a blank one.
package enum Patch<Value: Sendable & Equatable>: Equatable, Sendable {
    case absent
    case null
    case value(Value)

    package var value: Value? { applied(to: nil) }

    package func applied(to current: Value?) -> Value? {
        switch self {
        case .absent: current
        case .null: nil
        case .value(let value): value
        }
    }
}

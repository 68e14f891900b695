/// One field of a merge patch.
///
/// It is inlinable, since a generic that another module cannot specialise looks up its types at each call.
@usableFromInline package enum Patch<Value: Sendable & Equatable>: Equatable, Sendable {
    case absent
    case null
    case value(Value)

    @inlinable package var value: Value? { applied(to: nil) }

    @inlinable package func applied(to current: Value?) -> Value? {
        switch self {
        case .absent: current
        case .null: nil
        case .value(let value): value
        }
    }
}

/// One field of a merge patch. Creating a resource is patching a blank one.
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

extension Patch<String> {
    /// Whether it leaves `old` as it is, byte for byte.
    func keeps(_ old: String?) -> Bool {
        guard let value, let old else { return self == .absent }
        return value.utf8.elementsEqual(old.utf8)
    }
}

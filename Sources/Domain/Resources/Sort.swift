/// The order of a list. Missing values are last in both directions, and ties go by creation in the same one.
package struct Sort<Key: CaseIterable & RawRepresentable<String> & Equatable & Sendable>: Equatable, Sendable
{
    package var key: Key
    package var isDescending: Bool

    package init(_ key: Key, isDescending: Bool = false) {
        self.key = key
        self.isDescending = isDescending
    }

    /// As a client writes it, like `-dueDate`.
    package var name: String { (isDescending ? "-" : "") + key.rawValue }
}

/// Why a store cannot be used, and what to do about it.
package struct StoreError: Error, CustomStringConvertible {
    package let description: String

    init(_ description: String) { self.description = description }
}

/// Says when a list is no longer wanted. The store asks before it starts on one, and often while it runs.
package struct ReadLimit: Sendable {
    package static let none: ReadLimit = ReadLimit { false }

    package let isReached: @Sendable () -> Bool

    package init(isReached: @escaping @Sendable () -> Bool) { self.isReached = isReached }
}

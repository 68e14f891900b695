import Synchronization

/// Lets only so many things go on at once, and refuses the others instead of making them wait.
final class Quota: Sendable {
    /// One of those things. Its place is free again once nothing holds this.
    final class Place: Sendable {
        private let quota: Quota

        fileprivate init(in quota: Quota) { self.quota = quota }

        deinit { quota.taken.subtract(1, ordering: .relaxed) }
    }

    private let limit: Int
    private let taken: Atomic<Int> = Atomic(0)

    init(limit: Int) { self.limit = limit }

    func take() throws(Problem) -> Place {
        let place = Place(in: self)
        guard taken.add(1, ordering: .relaxed).newValue <= limit else {
            throw Problem(.overloaded, "Too many requests of this kind are under way. Try again shortly.")
        }
        return place
    }
}

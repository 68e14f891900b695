/// What a calendar feed shows.
package struct FeedFilter: Equatable, Sendable {
    package static let possibleKinds: [ResourceKind] = [.event, .todo]

    package let kinds: [ResourceKind]
    /// An entry must have them all.
    package let tags: [String]

    /// - Parameter kinds: With none, the feed shows events.
    package init(kinds: [ResourceKind], tags: [String]) {
        self.kinds = kinds.isEmpty ? [.event] : kinds
        self.tags = tags
    }
}

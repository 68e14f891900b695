/// Something that happened to a resource. It is logged in the transaction that makes it happen.
package struct Change: Equatable, Sendable {
    package enum Action: String, Sendable {
        case created, updated, deleted
    }

    /// For how long a reader can resume after an entry.
    package static let lifetime: Duration = .hours(24)

    package let kind: ResourceKind
    package let action: Action
    package let resourceID: ID
    /// A message's. It is kept here, since the message must stay hidden from some readers even once it is deleted.
    package let origin: Message.Origin

    package init(kind: ResourceKind, action: Action, resourceID: ID, origin: Message.Origin = .client) {
        self.kind = kind
        self.action = action
        self.resourceID = resourceID
        self.origin = origin
    }
}

package struct ChangeLogEntry: Equatable, Sendable {
    /// Rises in commit order, with gaps.
    package let position: Int64
    /// `nil` in a bookmark, which only gives readers a fresh position to resume from.
    package let change: Change?
    package let loggedAt: Instant

    package init(position: Int64, change: Change?, loggedAt: Instant) {
        self.position = position
        self.change = change
        self.loggedAt = loggedAt
    }
}

package struct MessageFilter: Sendable {
    package enum SortKey: String, CaseIterable, Sendable { case createdAt }

    package var state: Message.State?
    package var channel: String?
    /// Matched by its `emailKey`.
    package var to: String?
    package var causeID: ID?
    /// Matched with a message's `guestKey`.
    package var guest: String?
    package var origins: [Message.Origin] = Message.Origin.allCases
    package var search: Search = Search()
    package var isOldestFirst: Bool = false

    package init(state: Message.State? = nil, channel: String? = nil, to: String? = nil, causeID: ID? = nil) {
        self.state = state
        self.channel = channel
        self.to = to
        self.causeID = causeID
    }
}

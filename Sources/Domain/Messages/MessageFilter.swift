package struct MessageFilter: Sendable {
    package var state: Message.State?
    package var channel: String?
    /// Matched by its `emailKey`.
    package var to: String?
    package var causeID: ID?
    package var isNotice: Bool?

    package init(state: Message.State? = nil, channel: String? = nil, to: String? = nil, causeID: ID? = nil) {
        (self.state, self.channel, self.to, self.causeID) = (state, channel, to, causeID)
    }
}

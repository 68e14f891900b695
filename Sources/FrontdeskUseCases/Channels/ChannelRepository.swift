import Domain

package protocol ChannelReader {
    /// A channel that nothing is known of is in its initial state.
    func state(of name: String) throws -> ChannelState
}

package protocol ChannelRepository: ChannelReader {
    func save(_ state: ChannelState) throws
}

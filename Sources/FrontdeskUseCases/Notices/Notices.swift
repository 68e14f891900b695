import Domain

/// How participants are notified: through which channel, and in which words.
package final class Notices: Sendable {
    /// `nil` if no notices are made. Those of an earlier run still leave.
    let channel: String?
    package let channels: Channels
    let writer: NoticeWriter

    package init(through channel: String?, among channels: Channels, writer: NoticeWriter) {
        self.channel = channel
        self.channels = channels
        self.writer = writer
    }

    /// `nil` if no notices are made.
    package var channelKind: ChannelKind? { channel.flatMap { channels[$0]?.kind } }
}

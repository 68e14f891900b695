import Domain

/// How participants are notified: through which channel, and in which words.
package final class Notices: Sendable {
    let channel: String
    let channels: Channels
    let writer: NoticeWriter

    package init(through channel: String, among channels: Channels, writer: NoticeWriter) {
        self.channel = channel
        self.channels = channels
        self.writer = writer
    }
}

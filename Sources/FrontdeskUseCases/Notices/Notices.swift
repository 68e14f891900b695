import Domain

/// How participants are notified: through which channel, and in which words.
package final class Notices: Sendable {
    /// `nil` if no notices are made. Those of an earlier run still leave.
    let channel: String?
    package let channels: Channels
    let writer: NoticeWriter
    /// Who is told of guests' bookings and cancellations.
    let staffEmail: String?

    package init(
        through channel: String?, among channels: Channels, writer: NoticeWriter, staffEmail: String? = nil
    ) {
        self.channel = channel
        self.channels = channels
        self.writer = writer
        self.staffEmail = staffEmail
    }

    /// That of the guests' notices if it reaches people, or else the first that sends e-mail.
    var channelForStaff: String? {
        channelKind?.reachesPeople == true ? channel : channels.all.first { $0.kind == .email }?.name
    }

    /// What staff write to a class goes as a notice would, or with notices off, as a message to one person would.
    var channelForClasses: String? {
        let isDefault = channels[Envelope.defaultChannel]?.kind.reachesPeople == true
        return channel ?? (isDefault ? Envelope.defaultChannel : channelForStaff)
    }

    /// `nil` if no notices are made.
    package var channelKind: ChannelKind? { channel.flatMap { channels[$0]?.kind } }
}

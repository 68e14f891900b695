import Domain

/// How participants are told what changes.
package final class Notices: Sendable {
    private let channel: String
    private let channels: Channels
    private let writer: NoticeWriter

    package init(through channel: String, among channels: Channels, writer: NoticeWriter) {
        self.channel = channel
        self.channels = channels
        self.writer = writer
    }

    /// Makes the messages in the write that causes them, so no crash loses or doubles one.
    func tell(
        _ parties: [Participant], _ kind: Cause.Kind, about event: Event, causedByGuest: Bool = false,
        in write: WriteContext
    ) throws {
        let drafts: [Message] = try parties.compactMap { party in
            guard let email = party.details.email, try !causedByGuest || hasAllowance(email, in: write) else {
                return nil
            }
            // Only a guest can book an address twice, and only its own mailbox may learn of that.
            let sameCount: Int =
                causedByGuest ? try write.participants.count(emailKey: email.emailKey, in: event.id) : 0
            let booking: Booking = Booking(party: party, event: event)
            let otherCount: Int = kind == .bookingCancelled ? sameCount : sameCount - 1
            guard let words = writer.words(kind, for: booking, otherCount: otherCount, zones: write.zones)
            else { return nil }
            let envelope = Envelope(
                channel: channel, to: email, title: words.title, priority: Envelope.defaultPriority,
                sendAt: nil)
            var draft = Message(
                metadata: write.newMetadata(), text: words.text, envelope: envelope,
                cause: Cause(kind, id: party.id))
            draft.isCausedByGuest = causedByGuest
            if channels[channel]?.kind == .email { draft.calendar = writer.calendar(kind, for: booking) }
            return draft
        }
        try channels.post(drafts, in: write)
    }

    private func hasAllowance(_ email: String, in write: WriteContext) throws -> Bool {
        let span: Range<Instant> = write.now - .hours(1) + .milliseconds(1)..<write.now + .hours(1)
        return try write.messages.noticeCount(mailboxKey: email.mailboxKey, in: span)
            < NoticeWriter.hourlyLimit
    }
}

import Domain
import FrontdeskStorage

/// Makes notices in the write that causes them, so that no crash loses or doubles one.
struct Notifier {
    /// Each message takes four rows.
    private static let broadcastStepSize: Int = Records.stepSize / 2

    private let notices: Notices
    private let records: Records

    init(_ notices: Notices, records: Records) {
        self.notices = notices
        self.records = records
    }

    func notify(_ booking: Booking, of kind: Cause.Kind, causedByGuest: Bool = false) throws {
        guard let email = booking.party.details.email, try !causedByGuest || isWithinHourlyLimit(email) else {
            return
        }
        // Only a guest can book an address twice, and only that address's mailbox may learn of it.
        let sameCount =
            causedByGuest
            ? try records.stored.participants.count(emailKey: email.emailKey, in: booking.event.id) : 0
        let otherCount = kind == .bookingCancelled ? sameCount : sameCount - 1
        guard
            let words = notices.writer.words(kind, for: booking, otherCount: otherCount, zones: records.zones)
        else { return }

        let envelope = Envelope(
            channel: notices.channel, to: email, title: words.title, priority: Envelope.defaultPriority,
            sendAt: nil)
        var draft = Message(
            metadata: records.newMetadata(), text: words.text, envelope: envelope,
            cause: Cause(kind, id: booking.id))
        draft.isCausedByGuest = causedByGuest
        if notices.channels[notices.channel]?.kind == .email {
            draft.calendar = notices.writer.calendar(kind, for: booking)
        }
        try Outbox(notices.channels, records: records).post(draft)
    }

    /// Notifies all parties of a small event at once. What is left of a large one is stored, and done by a job.
    func broadcast(_ kind: Cause.Kind, about event: Event) throws {
        guard event.attendance.onRecord > 0 else { return }
        try notifySome(of: Broadcast(id: records.newID(), kind, about: event, at: records.now))
    }

    func notifySome(of broadcast: Broadcast) throws {
        let participants = records.stored.participants
        let request = PageRequest(
            limit: Self.broadcastStepSize, after: broadcast.notifiedThrough.map { Cursor(id: $0) })
        let page = try participants.list(ParticipantFilter(eventID: broadcast.eventID), request)
        let event = broadcast.event
        for party in try page.items.filter(broadcast.reaches).map(participants.withWaitlistPosition) {
            try notify(Booking(party: party, event: event), of: broadcast.kind)
        }
        guard let last = page.next?.id, last < broadcast.id else { return }
        var rest = broadcast
        rest.notifiedThrough = last
        try records.stored.save(rest)
        // The job stays due at the broadcast's creation, so that an earlier one ends before a later one goes on.
        try records.schedule(.broadcast, for: rest.id, at: min(rest.createdAt, records.now))
    }

    private func isWithinHourlyLimit(_ email: String) throws -> Bool {
        let span = records.now - .hours(1) + .milliseconds(1)..<records.now + .hours(1)
        return try records.stored.messages.noticeCount(mailboxKey: email.mailboxKey, in: span)
            < NoticeWriter.hourlyLimit
    }
}

import Domain
import FrontdeskStorage

/// Makes notices in the write that causes them, so that no crash loses or doubles one.
struct Notifier {
    /// How many notices of a broadcast the write that causes it makes itself.
    static let firstStepSize: Int = 50
    /// How many a job makes or changes in one write. Each touches several pages that no other does.
    static let stepSize: Int = 20

    private let records: Records

    init(_ records: Records) { self.records = records }

    /// A sentence for staff, or `nil` if this party gets notices.
    func reasonNotToNotify(_ booking: Booking) -> String? {
        guard records.notices.channel != nil else {
            return "Notices are off. Set up mail, or give --notices."
        }
        guard booking.party.details.email != nil else { return "The booking has no email. Give it one." }
        return booking.event.hasEnded(at: records.now) ? "The event has ended." : nil
    }

    /// - Parameter isGone: Whether the booking has been deleted.
    func notify(_ booking: Booking, of kind: Cause.Kind, _ trigger: Notice.Trigger, isGone: Bool) throws {
        let writer = records.notices.writer
        guard reasonNotToNotify(booking) == nil, let channel = records.notices.channel,
            let email = booking.party.details.email,
            let words = try writer.words(
                kind, for: booking, isGone: isGone,
                otherCount: records.stored.otherCount(for: booking, trigger, isGone: isGone),
                zones: records.zones, at: records.now)
        else { return }

        var draft = draft(words, Cause(kind, id: booking.id), trigger, to: email, in: channel)
        if kind.isCancellation, records.notices.channelKind != .inbox {
            draft.notice.lastEntry = writer.lastEntry(of: booking, at: records.now)
        }
        try Outbox(records).post(draft)
    }

    func send(_ link: GuestLink, to guest: Guest, in language: String?) throws {
        guard let channel = records.notices.channel,
            let words = records.notices.writer.words(sending: link, in: language)
        else { return }
        try Outbox(records).post(
            draft(words, Cause(.guestLink, id: guest.id), .guest, to: guest.details.email, in: channel))
    }

    /// It goes even if the event has ended.
    func send(_ message: ClassMessage, to booking: Booking, in channel: String) throws {
        guard let email = booking.party.details.email,
            let words = records.notices.writer.words(
                .eventMessage, for: booking, otherCount: 0, message: message, zones: records.zones,
                at: records.now)
        else { return }
        try Outbox(records).post(
            draft(words, Cause(.eventMessage, id: booking.id), .broadcast, to: email, in: channel))
    }

    /// Tells the staff what a guest has done.
    func notifyStaff(of kind: Cause.Kind, _ booking: Booking) throws {
        guard let email = records.notices.staffEmail, let channel = records.notices.channelForStaff,
            let words = records.notices.writer.words(
                kind, for: booking, otherCount: 0, zones: records.zones, at: records.now)
        else { return }
        var draft = draft(words, Cause(kind, id: booking.id), .guest, to: email, in: channel)
        draft.notice.guestKey = booking.party.details.emailKey
        try Outbox(records).post(draft)
    }

    /// Notifies all parties of a small event at once. What is left of a large one is stored, and done by a job.
    /// - Parameter deferring: Whether all of it is left to the job.
    func broadcast(_ kind: Cause.Kind, about event: Event, deferring: Bool = false) throws {
        guard records.notices.channel != nil, event.attendance.onRecord > 0, !event.hasEnded(at: records.now)
        else { return }
        let broadcast = Broadcast(id: records.newID(), kind, about: event, at: records.now)
        try deferring ? store(broadcast) : notifySome(of: broadcast, limit: Self.firstStepSize)
    }

    func notifySome(of broadcast: Broadcast, limit: Int = stepSize) throws {
        let present = try records.stored.events.find(broadcast.eventID)
        guard let event = broadcast.subject(given: present) else { return }
        let participants = records.stored.participants
        let request = PageRequest(
            limit: limit, after: broadcast.notifiedThrough.map { Cursor(id: $0) })
        let page = try participants.list(ParticipantFilter(eventID: broadcast.eventID), request)
        for party in try page.items.filter(broadcast.reaches).map(participants.withWaitlistPosition) {
            let booking = Booking(party: party, event: event)
            let kind = broadcast.kind == .bookingConfirmed ? booking.confirmation : broadcast.kind
            try notify(booking, of: kind, .broadcast, isGone: present == nil)
        }
        guard let last = page.next?.id, last < broadcast.id else { return }
        var rest = broadcast
        rest.notifiedThrough = last
        try store(rest)
    }

    private func draft(
        _ words: (title: String?, text: String), _ cause: Cause, _ trigger: Notice.Trigger, to email: String,
        in channel: String
    ) -> Message {
        let envelope = Envelope(
            channel: channel, to: email, title: words.title, priority: Envelope.defaultPriority, sendAt: nil)
        var draft = Message(
            metadata: records.newMetadata(), text: words.text, envelope: envelope, cause: cause)
        draft.notice.trigger = trigger
        return draft
    }

    private func store(_ broadcast: Broadcast) throws {
        try records.stored.save(broadcast)
        // The job stays due at the broadcast's creation, so that an earlier one ends before a later one goes on.
        try records.schedule(.broadcast, for: broadcast.id, at: min(broadcast.createdAt, records.now))
    }
}

extension Transaction {
    /// The event's other bookings with the same address. Only a guest can book an address twice, and only that
    /// address's mailbox may learn of it.
    func otherCount(for booking: Booking, _ trigger: Notice.Trigger, isGone: Bool = false) throws -> Int {
        guard trigger == .guest, let key = booking.party.details.emailKey else { return 0 }
        return try participants.count(emailKey: key, in: booking.event.id) - (isGone ? 0 : 1)
    }
}

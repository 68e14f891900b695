import Domain
import FrontdeskStorage

/// All that `Erasure` would remove of a guest.
package struct PersonalData: Sendable {
    package let guest: Guest
    package let bookings: [Participant]
    package let cancellations: [BookingCancellation]
    /// The events of those two, which say what they were for.
    package let events: [Event]
    /// Those to her, and the notices about her. Oldest first.
    package let messages: [(message: Message, attempts: [Attempt])]
    /// The to-dos that remind her.
    package let toDos: [ToDo]

    init(of guest: Guest, in stored: Transaction) throws {
        let email = guest.details.email
        var reminding = ToDoFilter()
        reminding.remindTo = email
        self.guest = guest
        bookings = try stored.parties(of: email).map(stored.participants.withWaitlistPosition)
        cancellations = try PageRequest.all {
            try stored.cancellations.list(CancellationFilter(guestID: guest.id), $0)
        }
        events = try Set(bookings.map(\.eventID) + cancellations.map(\.details.eventID)).sorted()
            .compactMap(stored.events.find)
        toDos = try PageRequest.all { try stored.toDos.list(reminding, $0) }

        messages = try stored.messages(about: email).map { message in
            (message, try PageRequest.all { try stored.messages.attempts(of: message.id, $0) })
        }
    }
}

extension Transaction {
    /// With those whose event has been deleted, and who have yet to be told so.
    func parties(of email: String) throws -> [Participant] {
        var filter = ParticipantFilter(email: email)
        filter.includesUntold = true
        return try PageRequest.all { try participants.list(filter, $0) }
    }

    /// The messages to an address, and those whose `guestKey` it is.
    func messages(about email: String) throws -> [Message] {
        try MessageFilter.about(email).flatMap { filter in
            try PageRequest.all { try messages.list(filter, $0) }
        }
        .distinct
    }
}

extension MessageFilter {
    static func about(_ email: String) -> [MessageFilter] {
        var marked = MessageFilter()
        marked.guest = email
        return [MessageFilter(to: email), marked]
    }
}

extension [Message] {
    /// Each once, the oldest first.
    fileprivate var distinct: [Message] {
        Dictionary(map { ($0.id, $0) }) { first, _ in first }.values.sorted { $0.id < $1.id }
    }
}

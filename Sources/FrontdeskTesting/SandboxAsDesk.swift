import Foundation
import FrontdeskClient

// A view model can be given the sandbox itself. The staff's models get the owner's rights, and the guests' none.

extension FrontdeskSandbox: MessageSending, ToDoSaving, EventBooking {
    /// Sends with its ``client``.
    public func send(_ text: String, id: UUID) async throws { try await client.send(text, id: id) }

    /// Saves with its ``client``.
    public func save(_ toDo: Frontdesk.ToDo.Details, anyway: Bool, id: UUID) async throws -> Frontdesk.ToDo {
        try await client.save(toDo, anyway: anyway, id: id)
    }

    /// Reads with its ``client``.
    public func eventPage(_ filter: Frontdesk.EventFilter, after cursor: String?, size: Int) async throws
        -> Frontdesk.Page<Frontdesk.Event>
    {
        try await client.eventPage(filter, after: cursor, size: size)
    }

    /// Books with its ``client``.
    public func book(
        _ party: Frontdesk.Participant.Details, into event: Frontdesk.Event, orWait: Bool, id: UUID
    ) async throws -> Frontdesk.Participant {
        try await client.book(party, into: event, orWait: orWait, id: id)
    }

    /// Asks with its ``client``, and so goes by the sandbox's clock.
    public func nextAvailableEvent(_ filter: Frontdesk.EventFilter) async throws -> Frontdesk.Event {
        try await client.nextAvailableEvent(filter)
    }

    /// Follows with its ``client``.
    public func eventUpdates() async throws -> AsyncThrowingStream<Frontdesk.EventUpdate, any Error>? {
        try await client.eventUpdates()
    }
}

extension FrontdeskSandbox: GuestBooking, BookingManaging {
    private var guests: Frontdesk.Guests { client(token: nil).guests }

    /// Reads as a guest.
    public func publicEventPage(_ filter: Frontdesk.EventFilter, after cursor: String?, size: Int)
        async throws -> Frontdesk.Page<Frontdesk.PublicEvent>
    {
        try await guests.publicEventPage(filter, after: cursor, size: size)
    }

    /// Books as a guest.
    public func book(
        _ party: Frontdesk.Guests.Party, into event: Frontdesk.PublicEvent, orWait: Bool, id: UUID
    ) async throws -> [Frontdesk.Booking] {
        try await guests.book(party, into: event, orWait: orWait, id: id)
    }

    /// Reads as a guest.
    public func bookings(secrets: [String], pageSecret: String?) async throws -> [Frontdesk.Booking] {
        try await guests.bookings(secrets: secrets, pageSecret: pageSecret)
    }

    /// Moves as a guest.
    public func move(
        _ booking: Frontdesk.Booking, to event: Frontdesk.PublicEvent, answers: [String: Frontdesk.Answer],
        id: UUID
    ) async throws -> Frontdesk.Booking {
        try await guests.move(booking, to: event, answers: answers, id: id)
    }

    /// Cancels as a guest.
    public func cancel(_ booking: Frontdesk.Booking) async throws { try await guests.cancel(booking) }
}

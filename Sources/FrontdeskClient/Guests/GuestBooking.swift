import Foundation

/// Where ``GuestBookingViewModel`` gets its events, and books them.
public protocol GuestBooking {
    /// A page of the public events that a filter includes, in the order of their starts. The first has no cursor.
    @MainActor func publicEventPage(_ filter: Frontdesk.EventFilter, after cursor: String?, size: Int)
        async throws -> Frontdesk.Page<Frontdesk.PublicEvent>

    /// Books a party into an event, or into the whole course that it is a date of, and gives a booking for each date.
    ///
    /// The `id` stays the same when the guest tries again, so that she need not be booked twice.
    @MainActor func book(
        _ party: Frontdesk.Guests.Party, into event: Frontdesk.PublicEvent, orWait: Bool, id: UUID
    ) async throws -> [Frontdesk.Booking]
}

extension Frontdesk.Guests: GuestBooking {
    /// Reads one page of the public events.
    nonisolated public func publicEventPage(_ filter: Frontdesk.EventFilter, after cursor: String?, size: Int)
        async throws -> Frontdesk.Page<Frontdesk.PublicEvent>
    {
        try await events(filter).page(after: cursor, size: size)
    }

    /// Books the event or its course, with `id` as the idempotency key.
    nonisolated public func book(_ party: Party, into event: Frontdesk.PublicEvent, orWait: Bool, id: UUID)
        async throws -> [Frontdesk.Booking]
    {
        guard event.isCourse, let course = event.seriesID else {
            return [try await book(party, into: event.id, orWait: orWait, idempotencyKey: id)]
        }
        return try await enrol(party, in: course, for: .wholeCourse, orWait: orWait, idempotencyKey: id)
            .bookings
    }
}

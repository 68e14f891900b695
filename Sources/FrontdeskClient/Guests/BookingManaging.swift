import Foundation

/// Where ``MyBookingsViewModel`` reads, moves and cancels a guest's bookings.
public protocol BookingManaging {
    /// The bookings that these secrets open, and those of the guest's own page. One that is gone is left out.
    @MainActor func bookings(secrets: [String], pageSecret: String?) async throws -> [Frontdesk.Booking]

    /// Moves a booking. The `id` stays the same when the guest tries again.
    @MainActor func move(
        _ booking: Frontdesk.Booking, to event: Frontdesk.PublicEvent, answers: [String: Frontdesk.Answer],
        id: UUID
    ) async throws -> Frontdesk.Booking

    /// Gives a booking up. It fails if its secret opens nothing, since staff may only have replaced that.
    @MainActor func cancel(_ booking: Frontdesk.Booking) async throws
}

extension Frontdesk.Guests: BookingManaging {
    /// Reads the page, and then each booking that it does not have.
    nonisolated public func bookings(secrets: [String], pageSecret: String?) async throws -> [Frontdesk
        .Booking]
    {
        var found: [Frontdesk.Booking] = []
        if let pageSecret { found = try await page(secret: pageSecret).bookings }
        for secret in secrets where !found.contains(where: { $0.secret == secret }) {
            do { found.append(try await booking(secret: secret)) } catch let problem as Frontdesk.Problem
                where problem.code == .notFound
            {}
        }
        return found
    }

    /// Moves the booking, with `id` as the idempotency key.
    nonisolated public func move(
        _ booking: Frontdesk.Booking, to event: Frontdesk.PublicEvent, answers: [String: Frontdesk.Answer],
        id: UUID
    ) async throws -> Frontdesk.Booking {
        try await moveBooking(secret: booking.secret, to: event.id, answers: answers, idempotencyKey: id)
    }

    /// Cancels the booking.
    nonisolated public func cancel(_ booking: Frontdesk.Booking) async throws {
        try await cancelBooking(secret: booking.secret)
    }
}

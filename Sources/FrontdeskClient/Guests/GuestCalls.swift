import Foundation

// What staff can do with guests. What guests can do themselves is under `guests`.
extension Frontdesk {
    /// Saves a new guest. If her address is known, it throws ``Problem/Code/guestExists``.
    @discardableResult
    public func create(_ guest: Guest.Details, idempotencyKey: UUID? = nil) async throws -> Guest {
        try await value(Call(.post, "/guests", body: guest.fields, key: idempotencyKey))
    }

    /// The guests, the oldest first, by the starts of their words or by a whole address.
    public func knownGuests(matching text: String? = nil, email: String? = nil) -> Listing<Guest> {
        Listing(self, "/guests", query: members(["q": text, "email": email]))
    }

    /// Reads one guest.
    public func guest(_ id: UUID) async throws -> Guest { try await value(Call(.get, "/guests/\(id)")) }

    /// Edits a guest.
    /// - Parameters:
    ///   - guest: As she was last read.
    ///   - ifUnchanged: Whether to throw ``Problem/Code/preconditionFailed`` if somebody else has edited her.
    ///   - notifying: Whether a new address gets her confirmations.
    ///   - edit: Only the fields that it changes are sent.
    @discardableResult
    public func update(
        _ guest: Guest, ifUnchanged: Bool = false, notifying: Bool = true, edit: (inout Guest.Details) -> Void
    ) async throws -> Guest {
        try await patch(guest, ifUnchanged: ifUnchanged, query: members(["notify": notifying]), edit)
    }

    /// All that is held about a guest, as a JSON file to hand to her.
    public func exportGuest(_ id: UUID) async throws -> Data {
        try await Data(reply(to: Call(.get, "/guests/\(id)/export")).bytes)
    }

    /// Deletes a guest, her history, and every message to her.
    public func eraseGuest(_ id: UUID) async throws { try await reply(to: Call(.delete, "/guests/\(id)")) }

    /// A guest's bookings, the oldest first.
    public func participants(ofGuest id: UUID) -> Listing<Participant> {
        Listing(self, "/participants", query: members(["guestId": id]))
    }

    /// The events at which a guest has a booking or a cancellation, the earliest first.
    public func events(ofGuest id: UUID) -> Listing<Event> {
        Listing(self, "/events", query: members(["guestId": id]))
    }

    /// The cancellations, the oldest first.
    public func cancellations(event: UUID? = nil, guest: UUID? = nil, kind: Cancellation.Kind? = nil)
        -> Listing<Cancellation>
    {
        Listing(
            self, "/cancellations",
            query: members(["eventId": event, "guestId": guest, "kind": kind?.rawValue]))
    }

    /// Reads one cancellation.
    public func cancellation(_ id: UUID) async throws -> Cancellation {
        try await value(Call(.get, "/cancellations/\(id)"))
    }

    /// Takes a cancellation out of a guest's history. The booking does not come back.
    public func deleteCancellation(_ id: UUID) async throws {
        try await reply(to: Call(.delete, "/cancellations/\(id)"))
    }
}

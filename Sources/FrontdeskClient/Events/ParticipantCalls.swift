import Foundation

extension Frontdesk {
    /// Books a party into an event.
    /// - Parameters:
    ///   - party: Who is coming.
    ///   - event: The event's id.
    ///   - orWait: Whether it joins the event's waitlist if it does not fit.
    ///   - asWalkIn: Whether it is at the door, so that the event may be closed or have started.
    ///   - notifying: Whether the server sends its notices.
    ///   - idempotencyKey: Give the same one to repeat a call that may have got through. By default it is new.
    @discardableResult
    public func book(
        _ party: Participant.Details, into event: UUID, orWait: Bool = false, asWalkIn: Bool = false,
        notifying: Bool = true, idempotencyKey: UUID? = nil
    ) async throws -> Participant {
        try await value(
            Call(
                .post, "/events/\(event)/participants",
                query: members(["walkIn": asWalkIn, "notify": notifying]),
                body: party.fields + members(["joinWaitlist": orWait]), key: idempotencyKey))
    }

    /// Books a party into the earliest event that has room for it, in one step that nobody can get between.
    /// - Parameters:
    ///   - party: Who is coming.
    ///   - filter: Which events to look at.
    ///   - notifying: Whether the server sends its notices.
    ///   - idempotencyKey: Give the same one to repeat a call that may have got through. By default it is new.
    @discardableResult
    public func book(
        _ party: Participant.Details, intoNextAvailable filter: EventFilter, notifying: Bool = true,
        idempotencyKey: UUID? = nil
    ) async throws -> Participant {
        try await value(
            Call(
                .post, "/events/next-available/participants",
                query: filter.query + members(["notify": notifying]), body: party.fields, key: idempotencyKey)
        )
    }

    /// Books a party at the door, and gives the event as many more seats as that needs.
    @discardableResult
    public func squeezeIn(_ party: Participant.Details, at event: UUID, idempotencyKey: UUID? = nil)
        async throws -> Participant
    {
        try await value(
            Call(
                .post, "/events/\(event)/participants", query: members(["walkIn": true, "addSeats": true]),
                body: party.fields, key: idempotencyKey))
    }

    /// The parties that are booked into an event, or those that wait for it, in the order of their joining.
    public func participants(
        ofEvent id: UUID, status: Participant.Status = .booked, matching text: String? = nil
    ) -> Listing<Participant> {
        Listing(self, "/events/\(id)/participants", query: members(["status": status.rawValue, "q": text]))
    }

    /// The parties of all events, by the starts of words in their names and addresses, or by a whole address.
    public func participants(
        matching text: String? = nil, email: String? = nil, status: Participant.Status? = nil
    ) -> Listing<Participant> {
        Listing(
            self, "/participants", query: members(["q": text, "email": email, "status": status?.rawValue]))
    }

    /// The parties of all the dates of a series.
    public func participants(ofSeries id: UUID) -> Listing<Participant> {
        Listing(self, "/participants", query: members(["seriesId": id]))
    }

    /// The booked parties of an event whose guests have had a seat at no earlier one.
    public func firstVisits(atEvent id: UUID) -> Listing<Participant> {
        Listing(self, "/events/\(id)/participants", query: members(["firstVisit": true]))
    }

    /// Reads one party.
    public func participant(_ id: UUID, ofEvent event: UUID) async throws -> Participant {
        try await value(Call(.get, "/events/\(event)/participants/\(id)"))
    }

    /// Edits a party, or checks it in.
    /// - Parameters:
    ///   - participant: As it was last read.
    ///   - ifUnchanged: Whether to throw ``Problem/Code/preconditionFailed`` if somebody else has edited it.
    ///   - notifying: Whether the server sends its notices.
    ///   - edit: Only the fields that it changes are sent.
    @discardableResult
    public func update(
        _ participant: Participant, ifUnchanged: Bool = false, notifying: Bool = true,
        edit: (inout Participant.Details) -> Void
    ) async throws -> Participant {
        try await patch(participant, ifUnchanged: ifUnchanged, query: members(["notify": notifying]), edit)
    }

    /// Cancels for a guest who has phoned, or has not come. It gives `nil` for a party that was waiting.
    /// - Parameters:
    ///   - participant: The party.
    ///   - kind: By default what the time and the event's rules make it.
    ///   - notifying: Whether the server sends its notices.
    @discardableResult
    public func cancel(_ participant: Participant, as kind: Cancellation.Kind? = nil, notifying: Bool = true)
        async throws -> Cancellation?
    {
        let reply = try await reply(
            to: Call(
                .post, participant.path + "/cancel", query: members(["notify": notifying]),
                body: members(["kind": kind?.rawValue])))
        return reply.bytes.isEmpty ? nil : try reply.value() as Cancellation
    }

    /// Gives a waiting party its seats, also after the start. With `addingSeats` the event grows as far as that needs.
    @discardableResult
    public func seat(_ participant: Participant, addingSeats: Bool = false, notifying: Bool = true)
        async throws -> Participant
    {
        try await value(
            Call(
                .post, participant.path + "/seat",
                query: members(["addSeats": addingSeats, "notify": notifying])))
    }

    /// Moves a party to free seats at another event. As a walk-in, that one may be closed or have started.
    @discardableResult
    public func move(
        _ participant: Participant, to event: UUID, asWalkIn: Bool = false, notifying: Bool = true
    )
        async throws -> Participant
    {
        try await value(
            Call(
                .post, participant.path + "/move", query: members(["walkIn": asWalkIn, "notify": notifying]),
                body: members(["eventId": event])))
    }

    /// Tells a party its booking again.
    public func resendBooking(of participant: Participant) async throws {
        try await reply(to: Call(.post, participant.path + "/resend"))
    }

    /// Takes a party off its event, and leaves no cancellation. Its seats go to those who wait.
    public func deleteParticipant(_ id: UUID, ofEvent event: UUID, notifying: Bool = true) async throws {
        try await reply(
            to: Call(.delete, "/events/\(event)/participants/\(id)", query: members(["notify": notifying])))
    }

    /// Deletes the guest with this address, her history, and every message to it.
    public func erasePerson(email: String) async throws {
        try await reply(to: Call(.delete, "/participants", query: members(["email": email])))
    }
}

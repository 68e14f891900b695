import Foundation
import FrontdeskJSON

extension Frontdesk {
    /// Saves a new event.
    /// - Parameters:
    ///   - event: Its fields.
    ///   - participants: Those who have seats from the start.
    ///   - notifying: Whether the server sends its notices.
    ///   - idempotencyKey: Give the same one to repeat a call that may have got through. By default it is new.
    @discardableResult
    public func create(
        _ event: Event.Details, participants: [Participant.Details] = [], notifying: Bool = true,
        idempotencyKey: UUID? = nil
    ) async throws -> Event {
        let body =
            event.fields + members(["participants": participants.map { JSON.object($0.fields) }])
        return try await value(
            Call(.post, "/events", query: members(["notify": notifying]), body: body, key: idempotencyKey))
    }

    /// The events, by default in the order of their starts.
    /// - Parameters:
    ///   - filter: Which to look at.
    ///   - isSelectable: Keeps to those that can be booked, or to those that cannot.
    ///   - series: Keeps to the occurrences of this series.
    ///   - latestFirst: Turns the order round.
    public func events(
        _ filter: EventFilter = EventFilter(), isSelectable: Bool? = nil, series: UUID? = nil,
        latestFirst: Bool = false
    ) -> Listing<Event> {
        Listing(
            self, "/events",
            query: filter.query
                + members([
                    "selectable": isSelectable, "seriesId": series, "sort": latestFirst ? "-startDate" : nil,
                ]))
    }

    /// The events that have not ended by `time`, the earliest first. Those that are under way then are among them.
    public func events(_ filter: EventFilter = EventFilter(), endingAfter time: Date) -> Listing<Event> {
        Listing(self, "/events", query: filter.query + members(["endsAfter": time]))
    }

    /// The tags, hosts and places that are in use.
    public func eventFacets() async throws -> EventFacets { try await value(Call(.get, "/events/filters")) }

    /// Checks a new event, and finds those that it would clash with. It saves nothing.
    public func clashes(with event: Event.Details) async throws -> [Clash] {
        try await reply(to: Call(.post, "/events/validate", body: event.fields)).read { $0.list("clashes") }
    }

    /// Reads one event.
    public func event(_ id: UUID) async throws -> Event { try await value(Call(.get, "/events/\(id)")) }

    /// The earliest event that can be booked. With none it throws ``Problem/Code/noAvailableEvent``.
    public func nextAvailableEvent(_ filter: EventFilter = EventFilter()) async throws -> Event {
        try await value(Call(.get, "/events/next-available", query: filter.query))
    }

    /// Edits an event.
    /// - Parameters:
    ///   - event: As it was last read.
    ///   - ifUnchanged: Whether to throw ``Problem/Code/preconditionFailed`` if somebody else has edited it.
    ///   - notifying: Whether the server sends its notices.
    ///   - edit: Only the fields that it changes are sent.
    @discardableResult
    public func update(
        _ event: Event, ifUnchanged: Bool = false, notifying: Bool = true, edit: (inout Event.Details) -> Void
    ) async throws -> Event {
        try await patch(event, ifUnchanged: ifUnchanged, query: members(["notify": notifying]), edit)
    }

    /// What an edit would do. It changes nothing.
    public func preview(_ event: Event, edit: (inout Event.Details) -> Void) async throws -> Preview {
        try await value(Call(.post, event.path + "/preview", body: event.details.patch(for: edit)))
    }

    /// What cancelling the event would do. It changes nothing.
    public func previewCancelling(_ event: Event) async throws -> Preview {
        try await value(Call(.post, event.path + "/preview", body: members(["cancel": true])))
    }

    /// Calls an event off for good, and tells its participants the reason.
    @discardableResult
    public func cancelEvent(_ id: UUID, reason: String? = nil, notifying: Bool = true) async throws -> Event {
        try await value(
            Call(
                .post, "/events/\(id)/cancel", query: members(["notify": notifying]),
                body: members(["reason": reason])))
    }

    /// Deletes an event. Only `force` deletes one that has bookings, whose guests are then told if `notifying`.
    public func deleteEvent(_ id: UUID, force: Bool = false, notifying: Bool = true) async throws {
        try await reply(
            to: Call(.delete, "/events/\(id)", query: members(["force": force, "notify": notifying])))
    }
}

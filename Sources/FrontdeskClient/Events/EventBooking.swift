import Foundation

/// Where ``EventListViewModel`` gets its events, and books them. A stub needs only the first two methods.
public protocol EventBooking {
    /// A page of the events that a filter includes, in the order of their starts. The first has no cursor.
    @MainActor func eventPage(_ filter: Frontdesk.EventFilter, after cursor: String?, size: Int) async throws
        -> Frontdesk.Page<Frontdesk.Event>

    /// Books a party. The `id` stays the same when the user tries again, so that it need not be booked twice.
    @MainActor func book(
        _ party: Frontdesk.Participant.Details, into event: Frontdesk.Event, orWait: Bool, id: UUID
    ) async throws -> Frontdesk.Participant

    /// The earliest event of the filter that can be booked. By default it is looked for among the pages.
    @MainActor func nextAvailableEvent(_ filter: Frontdesk.EventFilter) async throws -> Frontdesk.Event

    /// What happens to the events from the moment that it returns. By default it is `nil`, and nothing is followed.
    @MainActor func eventUpdates() async throws -> AsyncThrowingStream<Frontdesk.EventUpdate, any Error>?
}

extension EventBooking {
    /// Reads pages until one has an event that can be booked, or throws ``Frontdesk/Problem/Code/noAvailableEvent``.
    @MainActor public func nextAvailableEvent(_ filter: Frontdesk.EventFilter) async throws -> Frontdesk.Event
    {
        var cursor: String?
        repeat {
            let page = try await eventPage(filter, after: cursor, size: 100)
            if let event = page.rows.filter(\.isSelectable).nextAvailable() { return event }
            cursor = page.next
        } while cursor != nil
        throw Frontdesk.Problem(status: 404, code: .noAvailableEvent, detail: "No event can be booked.")
    }

    /// Follows nothing.
    @MainActor public func eventUpdates() async throws -> AsyncThrowingStream<
        Frontdesk.EventUpdate, any Error
    >? { nil }
}

extension Frontdesk {
    /// What keeps a list of events current.
    public enum EventUpdate: Hashable, Sendable {
        /// This event is new, or has been written.
        case saved(Event)
        /// The event with this id is gone.
        case deleted(UUID)
        /// Nothing that was read before can be trusted.
        case reset
        /// The updates have stopped arriving, or arrive again.
        case connection(Connection)

        fileprivate init?(_ change: Change) {
            if change.action == .reset {
                self = .reset
            } else if let event = change.event {
                self = .saved(event)
            } else if let id = change.id, change.action.isKnownWrite {
                // An action of a newer server may come without its event, which has not gone for that.
                self = .deleted(id)
            } else {
                return nil
            }
        }
    }
}

extension Frontdesk: EventBooking {
    /// Reads one page of the events.
    nonisolated public func eventPage(_ filter: EventFilter, after cursor: String?, size: Int) async throws
        -> Page<Event>
    {
        try await events(filter).page(after: cursor, size: size)
    }

    /// Books the party, with `id` as the idempotency key.
    nonisolated public func book(_ party: Participant.Details, into event: Event, orWait: Bool, id: UUID)
        async throws -> Participant
    {
        try await book(party, into: event.id, orWait: orWait, idempotencyKey: id)
    }

    /// Follows the server's changes of events, until the stream is let go.
    nonisolated public func eventUpdates() async throws -> AsyncThrowingStream<EventUpdate, any Error>? {
        let changes = try await changes(of: [.event])
        return AsyncThrowingStream { updates in
            let follower = Task {
                do {
                    for try await change in changes.reportingConnection(to: { updates.yield(.connection($0)) }
                    ) {
                        if let update = EventUpdate(change) { updates.yield(update) }
                    }
                } catch { updates.finish(throwing: error) }
            }
            updates.onTermination = { _ in follower.cancel() }
        }
    }
}

import Foundation
import Observation

/// The logic of a screen that lists events, and books a party into one of them.
///
/// From its first ``load(_:)`` until it is let go, it follows the server's changes.
@MainActor @Observable
public final class EventListViewModel {
    /// What the screen shows in the list's place.
    public enum State: Equatable, Sendable {
        /// A spinner.
        case loading
        /// This text, and a button that calls ``EventListViewModel/load(_:)``.
        case failed(String)
        /// That there are no events.
        case empty
        /// The ``EventListViewModel/events``.
        case loaded
    }

    private struct Request: Hashable {
        let party: Frontdesk.Participant.Details
        let eventID: UUID
        let waits: Bool
    }

    /// The event that a booking would be for. It stays selected when it fills, if it has a waitlist, or if a booking
    /// that got no reply may be what filled it.
    public private(set) var selection: Frontdesk.Event?
    /// The party that the latest try has booked, or put on the waitlist.
    public private(set) var booking: Frontdesk.Participant?
    /// Whether a booking is under way.
    public private(set) var isBooking: Bool = false
    /// Whether a further page is being read.
    public private(set) var isLoadingMore: Bool = false
    /// Why the latest try at selecting, booking or reading a further page failed.
    public private(set) var errorText: String?

    /// `nil` until the first page has come.
    private var list: LiveEvents?
    private var failure: String?
    @ObservationIgnored private var filter: Frontdesk.EventFilter
    // Each counts the requests of its kind, so that the reply to any but the latest is dropped.
    @ObservationIgnored private var loadCount: Int = 0
    @ObservationIgnored private var selectionCount: Int = 0
    /// For each read under way, what the stream has said since it began. That outranks its reply.
    @ObservationIgnored private var changesDuringReads: [UUID: [UUID: Frontdesk.Event?]] = [:]
    /// The event of a booking whose outcome is not known. Trying again finds out.
    @ObservationIgnored private var idOfUnansweredBooking: UUID?
    @ObservationIgnored private var follower: Task<Void, Never>?
    @ObservationIgnored private var keys: IdempotencyKeys<Request> = IdempotencyKeys()
    private let desk: Frontdesk
    private let pageSize: Int

    /// Makes a screen that is loading. Its token needs `events:read`, and `participants:write` to book.
    public init(desk: Frontdesk, filter: Frontdesk.EventFilter = Frontdesk.EventFilter(), pageSize: Int = 50)
    {
        self.desk = desk
        self.filter = filter
        self.pageSize = pageSize
    }

    deinit { follower?.cancel() }

    /// What the screen shows in the list's place.
    public var state: State {
        if let failure { return .failed(failure) }
        guard let list else { return .loading }
        return list.rows.isEmpty && !hasMore ? .empty : .loaded
    }

    /// The pages that have been read, in the order of the events' starts.
    public var events: [Frontdesk.Event] { list?.rows ?? [] }
    /// Whether ``loadMore()`` has a page to read.
    public var hasMore: Bool { list?.cursor != nil }

    /// Reads the first page: when the screen appears, to retry, to refresh, or with a new filter.
    public func load(_ newFilter: Frontdesk.EventFilter? = nil) async {
        filter = newFilter ?? filter
        if failure != nil || list?.filter != filter { list = nil }
        loadCount += 1
        failure = nil
        isLoadingMore = false
        let number = loadCount
        do {
            // The stream comes first, so that nothing falls between it and the page.
            if follower == nil { follow(try await desk.changes(of: [.event])) }
            if number == loadCount { try await readPage(after: nil) }
        } catch {
            if number == loadCount { failure = error.screenText }
        }
    }

    /// Reads the next page, unless there is none or it is being read.
    public func loadMore() async {
        guard let cursor = list?.cursor, !isLoadingMore else { return }
        isLoadingMore = true
        errorText = nil
        let number = loadCount
        defer { if number == loadCount { isLoadingMore = false } }
        do { try await readPage(after: cursor) } catch {
            if number == loadCount { errorText = error.screenText }
        }
    }

    /// Answers a tap. It does nothing on an event that is not selectable, or during a booking. `nil` selects none.
    public func select(_ event: Frontdesk.Event?) {
        let current = events.first { $0.id == event?.id } ?? event
        guard !isBooking, current?.isSelectable ?? true else { return }
        replaceSelection(with: current)
    }

    private func replaceSelection(with event: Frontdesk.Event?) {
        selectionCount += 1
        selection = event
        booking = nil
        errorText = nil
    }

    /// Selects the earliest event of the filter that can be booked, even if its page has not been read.
    public func selectNextAvailable() async {
        guard !isBooking else { return }
        selectionCount += 1
        let number = selectionCount
        do {
            let (event, changes) = try await notingChanges { try await desk.nextAvailableEvent(filter) }
            guard number == selectionCount else { return }
            replaceSelection(with: event)
            for (id, event) in changes { apply(id, event) }
        } catch {
            guard number == selectionCount else { return }
            errorText = error.screenText
            if (error as? Frontdesk.Problem)?.code == .noAvailableEvent { selection = nil }
        }
    }

    /// Books a party into the ``selection``. With `orWait`, one that does not fit joins the event's waitlist.
    public func book(_ party: Frontdesk.Participant.Details, orWait: Bool = true) async {
        guard let event = selection, !isBooking else { return }
        let key = keys.key(for: Request(party: party, eventID: event.id, waits: orWait))
        selectionCount += 1
        isBooking = true
        booking = nil
        errorText = nil
        idOfUnansweredBooking = event.id
        defer { isBooking = false }
        do {
            booking = try await desk.book(party, into: event.id, orWait: orWait, idempotencyKey: key)
            keys = IdempotencyKeys()
            endBooking()
        } catch {
            errorText = error.screenText
            guard let problem = error as? Frontdesk.Problem, !problem.isTemporary,
                !problem.leavesOutcomeUnknown
            else { return }
            endBooking()
            // The stream does not say when an event starts.
            guard problem.reason == .started,
                let (started, changes) = try? await notingChanges({ try await desk.event(event.id) })
            else { return }
            apply(event.id, changes[event.id] ?? started)
        }
    }

    private func endBooking() {
        idOfUnansweredBooking = nil
        selection = selection.flatMap(keptSelected)
    }

    private func readPage(after cursor: String?) async throws {
        var listing = desk.events(filter)
        listing.pageSize = pageSize
        let number = loadCount
        let (page, changes) = try await notingChanges { try await listing.page(after: cursor) }
        guard number == loadCount, cursor == nil || cursor == list?.cursor else { return }
        if cursor == nil { list = LiveEvents(filter: filter) }
        list?.append(page.rows, next: page.next)
        if let selected = page.rows.first(where: { $0.id == selection?.id }) { apply(selected.id, selected) }
        for (id, event) in changes { apply(id, event) }
    }

    private func notingChanges<Value>(_ read: () async throws -> Value) async throws -> (
        value: Value, changes: [UUID: Frontdesk.Event?]
    ) {
        let ticket = UUID()
        changesDuringReads[ticket] = [:]
        defer { changesDuringReads[ticket] = nil }
        return (try await read(), changesDuringReads[ticket] ?? [:])
    }

    private func follow(_ changes: Frontdesk.Changes) {
        guard follower == nil else { return }
        follower = Task { [weak self] in
            do {
                for try await change in changes {
                    if change.action == .reset { await self?.startOver() }
                    // An action of a newer server may come without its event, which has not gone for that.
                    if let id = change.id, change.action.isKnownWrite || change.event != nil {
                        self?.receive(id, change.event)
                    }
                }
            } catch {
                self?.follower = nil
                self?.failure = error.screenText
            }
        }
    }

    /// The server no longer knows what has changed, so nothing that was read before can be trusted.
    private func startOver() async {
        replaceSelection(with: nil)
        await load()
    }

    private func receive(_ id: UUID, _ event: Frontdesk.Event?) {
        for ticket in changesDuringReads.keys { changesDuringReads[ticket]?.updateValue(event, forKey: id) }
        apply(id, event)
    }

    private func apply(_ id: UUID, _ event: Frontdesk.Event?) {
        list?.set(id, to: event)
        if selection?.id == id { selection = event.flatMap(keptSelected) }
    }

    private func keptSelected(_ event: Frontdesk.Event) -> Frontdesk.Event? {
        let hasWaitlist = event.unavailableReason == .full && event.hasWaitlist
        return event.isSelectable || hasWaitlist || event.id == idOfUnansweredBooking ? event : nil
    }
}

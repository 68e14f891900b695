import Foundation
import Observation

/// The logic of a staff screen or a kiosk that lists events, and books a party into one of them.
///
/// From its first ``load(_:)`` until it is let go, it follows the desk's changes.
@MainActor @Observable
public final class EventListViewModel {
    /// Its words.
    public var wording: Frontdesk.Wording
    /// The party that the latest try has booked, or put on the waitlist.
    public private(set) var booking: Frontdesk.Participant?
    /// Whether a booking is under way.
    public private(set) var isBooking: Bool = false
    /// Whether a further page is being read.
    public private(set) var isLoadingMore: Bool = false
    /// Whether the list is being kept current.
    public private(set) var connection: Frontdesk.Connection = .off

    /// `nil` until the first page has come.
    private var list: LiveEvents?
    private var selected: Frontdesk.Event?
    private var loadFailure: Frontdesk.Failure?
    private var actionFailure: Frontdesk.Failure?
    @ObservationIgnored private var filter: Frontdesk.EventFilter
    // Each counts the requests of its kind, so that the reply to any but the latest is dropped.
    @ObservationIgnored private var loadCount: Int = 0
    @ObservationIgnored private var selectionCount: Int = 0
    /// For each read under way, what the stream has said since it began. That outranks its reply.
    @ObservationIgnored private var changesDuringReads: [UUID: [UUID: Frontdesk.Event?]] = [:]
    @ObservationIgnored private var follower: Task<Void, Never>?
    @ObservationIgnored private var attempts: BookingAttempts<Frontdesk.Participant.Details> =
        BookingAttempts()
    private let desk: any EventBooking
    private let pageSize: Int

    /// Makes a screen that is loading. A ``Frontdesk`` is a desk: its token needs `events:read`, and
    /// `participants:write` to book.
    public init(
        desk: any EventBooking, filter: Frontdesk.EventFilter = Frontdesk.EventFilter(), pageSize: Int = 50,
        wording: Frontdesk.Wording = Frontdesk.Wording()
    ) {
        self.desk = desk
        self.filter = filter
        self.pageSize = pageSize
        self.wording = wording
    }

    deinit { follower?.cancel() }

    /// What the screen shows in the list's place.
    public var state: Frontdesk.ListState {
        Frontdesk.ListState(
            isEmpty: list.map { $0.rows.isEmpty && !hasMore }, failure: loadFailure, wording: wording)
    }

    /// The pages that have been read, in the order of the events' starts.
    public var events: [Frontdesk.Event] { list?.rows ?? [] }
    /// Whether ``loadMore()`` has a page to read.
    public var hasMore: Bool { list?.cursor != nil }
    /// Why the latest try at selecting, booking or loading failed.
    public var failure: Frontdesk.Failure? { actionFailure ?? loadFailure }
    /// The ``failure`` in words, unless the ``state`` shows it.
    public var errorText: String? { (list == nil ? actionFailure : failure).map(wording.text) }

    /// The event that a booking would be for. Setting it is ``select(_:)``.
    ///
    /// It becomes `nil` when the event leaves the filter or can no longer be booked, unless a booking that got no
    /// reply may be the cause.
    public var selection: Frontdesk.Event? {
        get { selected }
        set { select(newValue) }
    }

    // MARK: Loading

    /// Reads the first page: when the screen appears, to retry, to refresh, or with a new filter.
    public func load(_ newFilter: Frontdesk.EventFilter? = nil) async {
        filter = newFilter ?? filter
        if list?.filter != filter { list = nil }
        if let selected, !filter.includes(selected), newFilter != nil { replaceSelection(with: nil) }
        loadCount += 1
        loadFailure = nil
        isLoadingMore = false
        let number = loadCount
        do {
            // The stream comes first, so that nothing falls between it and the page.
            if follower == nil, let updates = try await desk.eventUpdates() { follow(updates) }
            if number == loadCount { try await readPage(after: nil) }
        } catch {
            guard number == loadCount else { return }
            loadFailure = list == nil ? Frontdesk.Failure(error) : Frontdesk.Failure(unlessCancelled: error)
            if loadFailure != nil { actionFailure = nil }
        }
    }

    /// Reads the next page, unless there is none or it is being read.
    public func loadMore() async {
        guard let cursor = list?.cursor, !isLoadingMore else { return }
        isLoadingMore = true
        actionFailure = nil
        let number = loadCount
        defer { if number == loadCount { isLoadingMore = false } }
        do { try await readPage(after: cursor) } catch {
            if number == loadCount { actionFailure = Frontdesk.Failure(unlessCancelled: error) }
        }
    }

    private func readPage(after cursor: String?) async throws {
        let number = loadCount
        let (page, changes) = try await notingChanges {
            try await desk.eventPage(filter, after: cursor, size: pageSize)
        }
        guard number == loadCount, cursor == nil || cursor == list?.cursor else { return }
        if cursor == nil { list = LiveEvents(filter: filter) }
        list?.append(page.rows, next: page.next)
        for (id, event) in changes { list?.set(id, to: event) }
        guard let selected else { return }
        let row = events.first { $0.id == selected.id }
        if row != nil || list?.covers(selected) == true, changes[selected.id] == nil {
            updateSelection(to: row)
        }
    }

    private func notingChanges<Value>(_ read: () async throws -> Value) async throws -> (
        value: Value, changes: [UUID: Frontdesk.Event?]
    ) {
        let ticket = UUID()
        changesDuringReads[ticket] = [:]
        defer { changesDuringReads[ticket] = nil }
        return (try await read(), changesDuringReads[ticket] ?? [:])
    }

    // MARK: Selecting and booking

    /// Answers a tap, except during a booking. `nil` selects none.
    ///
    /// An event can be selected if it has a free seat, or is full and has a waitlist. A tap on any other clears the
    /// selection, and the ``failure`` says why.
    public func select(_ event: Frontdesk.Event?) {
        guard !isBooking else { return }
        let current = events.first { $0.id == event?.id } ?? event
        let obstacle = current.flatMap(obstacle)
        replaceSelection(with: obstacle == nil ? current : nil)
        actionFailure = obstacle.map(Frontdesk.Failure.unavailable)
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
            updateSelection(to: changes[event.id] ?? event)
        } catch {
            guard number == selectionCount else { return }
            actionFailure = Frontdesk.Failure(unlessCancelled: error)
            if actionFailure?.problemCode == .noAvailableEvent { selected = nil }
        }
    }

    /// Books a party into the ``selection``.
    ///
    /// The party joins the waitlist if the selection shows that it does not fit. So nobody who was offered a seat is
    /// put on a waitlist unasked: if that seat has gone, the booking is refused.
    public func book(_ party: Frontdesk.Participant.Details) async {
        guard let event = selected, !isBooking else { return }
        let attempt = attempts.start(
            party, at: event.id, waits: event.hasWaitlist && party.seats > event.seatsLeft)
        replaceSelection(with: event)
        isBooking = true
        defer { isBooking = false }
        do {
            booking = try await desk.book(party, into: event, orWait: attempt.waits, id: attempt.key)
        } catch {
            actionFailure = Frontdesk.Failure(unlessCancelled: error)
            guard actionFailure?.isFinalAnswer == true else { return }
        }
        attempts.end(party, at: event.id)
        // The stream does not say when an event starts.
        if actionFailure == .unavailable(.started), var started = selected {
            started.unavailableReason = .started
            receive(started.id, started)
        }
        updateSelection(to: selected)
    }

    private func obstacle(to event: Frontdesk.Event) -> Frontdesk.UnavailableReason? {
        let hasWaitlist = event.unavailableReason == .full && event.hasWaitlist
        return hasWaitlist || attempts.isOpen(at: event.id) ? nil : event.unavailableReason
    }

    private func replaceSelection(with event: Frontdesk.Event?) {
        selectionCount += 1
        selected = event
        booking = nil
        actionFailure = nil
    }

    /// - Parameter event: The selected event as it is now, or `nil` if it is gone.
    private func updateSelection(to event: Frontdesk.Event?) {
        selected = event.flatMap { event in
            attempts.isOpen(at: event.id) || (filter.includes(event) && obstacle(to: event) == nil)
                ? event : nil
        }
    }

    // MARK: Following

    private func follow(_ updates: AsyncThrowingStream<Frontdesk.EventUpdate, any Error>) {
        guard follower == nil else { return }
        connection = .live
        follower = Task { [weak self] in
            do { for try await update in updates { self?.receive(update) } } catch {
                // The desk refuses for good, so its rows are no longer for this user's eyes.
                self?.discardList()
                self?.loadFailure = Frontdesk.Failure(error)
            }
            self?.follower = nil
            self?.connection = .off
        }
    }

    private func receive(_ update: Frontdesk.EventUpdate) {
        switch update {
        case .saved(let event): receive(event.id, event)
        case .deleted(let id): receive(id, nil)
        case .connection(let state):
            guard state != connection else { return }
            connection = state
        case .reset: discardList()
        }
        // The desk answers again, so a load that has failed may succeed.
        guard update == .reset || (loadFailure != nil && connection == .live) else { return }
        loadFailure = nil
        Task { await load() }
    }

    private func receive(_ id: UUID, _ event: Frontdesk.Event?) {
        for ticket in changesDuringReads.keys { changesDuringReads[ticket]?.updateValue(event, forKey: id) }
        list?.set(id, to: event)
        if selected?.id == id { updateSelection(to: event) }
    }

    private func discardList() {
        loadCount += 1
        list = nil
        isLoadingMore = false
        replaceSelection(with: nil)
    }
}

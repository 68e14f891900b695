import Foundation
import Observation

/// The logic of a guest's screen that lists the public events, and books one or joins its waitlist. It needs no token.
///
/// Guests cannot follow changes, so the list is as it was read. ``MyBookingsViewModel`` has what they have booked.
@MainActor @Observable
public final class GuestBookingViewModel {
    /// What the form is bound to. It stays after a booking, for the next one.
    public var party: Frontdesk.Guests.Party = Frontdesk.Guests.Party()
    /// Its words.
    public var wording: Frontdesk.Wording
    /// What the latest try has booked or put on the waitlist: one booking, or one for each date of a course.
    public private(set) var bookings: [Frontdesk.Booking] = []
    /// Whether a booking is under way.
    public private(set) var isBooking: Bool = false
    /// Whether a further page is being read.
    public private(set) var isLoadingMore: Bool = false

    /// The pages that have been read, as one, or `nil` until the first has come.
    private var list: Frontdesk.Page<Frontdesk.PublicEvent>?
    private var selected: Frontdesk.PublicEvent?
    private var loadFailure: Frontdesk.Failure?
    private var actionFailure: Frontdesk.Failure?
    @ObservationIgnored private var filter: Frontdesk.EventFilter
    /// The reply to any load but the latest is dropped.
    @ObservationIgnored private var loadCount: Int = 0
    @ObservationIgnored private var attempts: BookingAttempts<Frontdesk.Guests.Party> = BookingAttempts()
    private let guests: any GuestBooking
    private let pageSize: Int

    /// Makes a screen that is loading. Give it a client's ``Frontdesk/guests``.
    public init(
        guests: any GuestBooking, filter: Frontdesk.EventFilter = Frontdesk.EventFilter(), pageSize: Int = 50,
        wording: Frontdesk.Wording = Frontdesk.Wording()
    ) {
        self.guests = guests
        self.filter = filter
        self.pageSize = pageSize
        self.wording = wording
    }

    /// What the screen shows in the list's place.
    public var state: Frontdesk.ListState {
        Frontdesk.ListState(
            isEmpty: list.map { $0.rows.isEmpty && !hasMore }, failure: loadFailure, wording: wording)
    }

    /// The pages that have been read, in the order of the events' starts.
    public var events: [Frontdesk.PublicEvent] { list?.rows ?? [] }
    /// Whether ``loadMore()`` has a page to read.
    public var hasMore: Bool { list?.next != nil }
    /// Why the latest try at selecting, booking or loading failed.
    public var failure: Frontdesk.Failure? { actionFailure ?? loadFailure }
    /// The ``failure`` in words, unless the ``state`` shows it.
    public var errorText: String? { (list == nil ? actionFailure : failure).map(wording.text) }

    /// The event that a booking would be for, with its questions and its rules. Setting it is ``select(_:)``.
    public var selection: Frontdesk.PublicEvent? {
        get { selected }
        set { select(newValue) }
    }

    /// Whether ``book()`` would join the waitlist, since the selection shows that the party does not fit.
    public var joinsWaitlist: Bool { selected.map { $0.hasWaitlist && party.seats > $0.seatsLeft } ?? false }
    /// Whether nothing is selected, a field is missing or wrong, or a booking is under way.
    public var isBookingDisabled: Bool { isBooking || selected.map(party.faults)?.isEmpty != true }

    /// What the server's own rules say of the ``party``, with no request. A missing field only disables booking,
    /// so that a new form shows no error.
    public var fieldErrors: [Frontdesk.FieldError] {
        selected.map(party.faults)?.filter { $0.code != "required" } ?? []
    }

    /// Reads the first page: when the screen appears, to retry, to refresh, or with a new filter, which clears the
    /// selection.
    public func load(_ newFilter: Frontdesk.EventFilter? = nil) async {
        if let newFilter, newFilter != filter {
            filter = newFilter
            list = nil
            selected = nil
        }
        loadCount += 1
        loadFailure = nil
        isLoadingMore = false
        let number = loadCount
        do {
            let page = try await guests.publicEventPage(filter, after: nil, size: pageSize)
            guard number == loadCount else { return }
            list = page
            guard let selected, !attempts.isOpen(at: selected.id) else { return }
            let row = page.rows.first { $0.id == selected.id }
            if row != nil || !hasMore { self.selected = row.flatMap { obstacle(to: $0) == nil ? $0 : nil } }
        } catch {
            guard number == loadCount else { return }
            loadFailure = list == nil ? Frontdesk.Failure(error) : Frontdesk.Failure(unlessCancelled: error)
            if loadFailure != nil { actionFailure = nil }
        }
    }

    /// Reads the next page, unless there is none or it is being read.
    public func loadMore() async {
        guard let cursor = list?.next, !isLoadingMore else { return }
        isLoadingMore = true
        actionFailure = nil
        let number = loadCount
        defer { if number == loadCount { isLoadingMore = false } }
        do {
            let page = try await guests.publicEventPage(filter, after: cursor, size: pageSize)
            guard number == loadCount, cursor == list?.next else { return }
            // An event that has been moved meanwhile comes twice.
            let ids = Set(page.rows.map(\.id))
            list = Frontdesk.Page(events.filter { !ids.contains($0.id) } + page.rows, next: page.next)
        } catch {
            if number == loadCount { actionFailure = Frontdesk.Failure(unlessCancelled: error) }
        }
    }

    /// Answers a tap, except during a booking. `nil` selects none.
    ///
    /// A date of a course stands for the whole course, and a full event for its waitlist. A tap on an event that
    /// cannot be booked clears the selection, and the ``failure`` says why.
    public func select(_ event: Frontdesk.PublicEvent?) {
        guard !isBooking else { return }
        let current = events.first { $0.id == event?.id } ?? event
        let obstacle = current.flatMap(obstacle)
        selected = obstacle == nil ? current : nil
        actionFailure = obstacle.map(Frontdesk.Failure.unavailable)
        bookings = []
    }

    /// Books the ``party`` into the ``selection``, unless that is disabled. Success clears the selection.
    ///
    /// If the seats have gone meanwhile, it is refused, and ``joinsWaitlist`` then says whether another try would wait.
    public func book() async {
        guard let event = selected, !isBookingDisabled else { return }
        let party = party.answering(event)
        let attempt = attempts.start(party, at: event.id, waits: joinsWaitlist)
        isBooking = true
        actionFailure = nil
        defer { isBooking = false }
        do {
            bookings = try await guests.book(party, into: event, orWait: attempt.waits, id: attempt.key)
            attempts.end(party, at: event.id)
            selected = nil
            for booking in bookings { replaceRow(with: booking.event) }
        } catch {
            actionFailure = Frontdesk.Failure(unlessCancelled: error)
            guard let refusal = actionFailure, refusal.isFinalAnswer else { return }
            attempts.end(party, at: event.id)
            let known = event.corrected(by: refusal)
            replaceRow(with: known)
            if selected?.id == event.id { selected = obstacle(to: known) == nil ? known : nil }
        }
    }

    private func obstacle(to event: Frontdesk.PublicEvent) -> Frontdesk.UnavailableReason? {
        let reason = event.unavailableReason
        let isOpen = (reason == .courseOnly && event.isCourse) || (reason == .full && event.hasWaitlist)
        return isOpen || attempts.isOpen(at: event.id) ? nil : reason
    }

    private func replaceRow(with event: Frontdesk.PublicEvent) {
        if let index = events.firstIndex(where: { $0.id == event.id }) { list?.rows[index] = event }
    }
}

extension Frontdesk.PublicEvent {
    /// With what a refusal says of it, or of its course.
    fileprivate func corrected(by refusal: Frontdesk.Failure) -> Self {
        var event = self
        if case .unavailable(let reason) = refusal { event.unavailableReason = reason }
        if case .notEnoughSeats(let left) = refusal { event.seatsLeft = left }
        if event.unavailableReason == .full { event.seatsLeft = 0 }
        return event
    }
}

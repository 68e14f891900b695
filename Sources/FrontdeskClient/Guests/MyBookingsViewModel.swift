import Foundation
import Observation

/// The logic of a guest's screen that shows her coming bookings, and moves or cancels one. It needs no token.
///
/// Each booking says what the event's rules mean for it: ask before cancelling one that `isLate`, and offer a move
/// only for one that `isMovable`.
@MainActor @Observable
public final class MyBookingsViewModel {
    private struct Move: Hashable {
        let booking: UUID
        let event: UUID
        let answers: [String: Frontdesk.Answer]
    }

    /// Its words.
    public var wording: Frontdesk.Wording
    /// Those of the bookings that were made on this device. Keep them in the keychain for the next start.
    public private(set) var secrets: [String]
    /// Whether a move or a cancellation is under way.
    public private(set) var isChanging: Bool = false

    /// `nil` until a load has succeeded.
    private var list: [Frontdesk.Booking]?
    private var loadFailure: Frontdesk.Failure?
    private var actionFailure: Frontdesk.Failure?
    /// The reply to any load but the latest is dropped.
    @ObservationIgnored private var loadCount: Int = 0
    /// A load that a change overtakes reads again.
    @ObservationIgnored private var changeCount: Int = 0
    /// The bookings whose cancellation got no answer. Only for these does a dead secret mean that it is done.
    @ObservationIgnored private var mayBeCancelled: Set<UUID> = []
    @ObservationIgnored private var keys: IdempotencyKeys<Move> = IdempotencyKeys()
    private let guests: any BookingManaging
    private let pageSecret: String?

    /// Makes a screen that is loading.
    /// - Parameters:
    ///   - guests: A client's ``Frontdesk/guests``.
    ///   - secrets: The ``secrets`` of an earlier start.
    ///   - pageSecret: The last part of the link that ``Frontdesk/Guests/askForLink(email:)`` has sent. It adds all
    ///     the bookings of that address.
    ///   - wording: Its words.
    public init(
        guests: any BookingManaging, secrets: [String] = [], pageSecret: String? = nil,
        wording: Frontdesk.Wording = Frontdesk.Wording()
    ) {
        self.guests = guests
        self.secrets = secrets
        self.pageSecret = pageSecret
        self.wording = wording
    }

    /// What the screen shows in the list's place.
    public var state: Frontdesk.ListState {
        Frontdesk.ListState(isEmpty: list?.isEmpty, failure: loadFailure, wording: wording)
    }

    /// The bookings that had not started when they were read, the earliest first.
    public var bookings: [Frontdesk.Booking] {
        list?.sorted { $0.event.startDate < $1.event.startDate } ?? []
    }
    /// Why the latest try at moving, cancelling or loading failed.
    public var failure: Frontdesk.Failure? { actionFailure ?? loadFailure }
    /// The ``failure`` in words, unless the ``state`` shows it.
    public var errorText: String? { (list == nil ? actionFailure : failure).map(wording.text) }

    /// Reads the bookings: when the screen appears, to retry, or to refresh. It forgets the secrets of past ones.
    public func load() async {
        loadCount += 1
        loadFailure = nil
        let number = loadCount
        do {
            let changesBefore = changeCount
            let found = try await guests.bookings(secrets: secrets, pageSecret: pageSecret)
            guard number == loadCount else { return }
            guard changesBefore == changeCount else { return await load() }
            list = found.filter { !$0.event.hasStarted }
            secrets.removeAll(where: found.filter(\.event.hasStarted).map(\.secret).contains)
        } catch {
            guard number == loadCount else { return }
            loadFailure = list == nil ? Frontdesk.Failure(error) : Frontdesk.Failure(unlessCancelled: error)
            if loadFailure != nil { actionFailure = nil }
        }
    }

    /// Takes in what a ``GuestBookingViewModel`` has just booked.
    public func add(_ bookings: [Frontdesk.Booking]) {
        for booking in bookings {
            if !secrets.contains(booking.secret) { secrets.append(booking.secret) }
            replace(booking.id, with: booking)
        }
    }

    /// Moves a booking to free seats at another event, with the answers to any further questions that it asks.
    public func move(
        _ booking: Frontdesk.Booking, to event: Frontdesk.PublicEvent,
        answers: [String: Frontdesk.Answer] = [:]
    ) async {
        await change {
            guard booking.isMovable else { throw Frontdesk.Failure.notMovable }
            let key = keys.key(for: Move(booking: booking.id, event: event.id, answers: answers))
            replace(booking.id, with: try await guests.move(booking, to: event, answers: answers, id: key))
            keys = IdempotencyKeys()
        }
    }

    /// Gives a booking up, or leaves its waitlist.
    public func cancel(_ booking: Frontdesk.Booking) async {
        await change {
            do {
                try await guests.cancel(booking)
            } catch let problem as Frontdesk.Problem where !problem.leavesOutcomeUnknown {
                guard problem.code == .notFound, mayBeCancelled.contains(booking.id) else { throw problem }
            } catch {
                mayBeCancelled.insert(booking.id)
                throw error
            }
            secrets.removeAll { $0 == booking.secret }
            replace(booking.id, with: nil)
        }
    }

    /// Does nothing while another change is under way.
    private func change(_ work: () async throws -> Void) async {
        guard !isChanging else { return }
        isChanging = true
        actionFailure = nil
        defer { isChanging = false }
        do { try await work() } catch { actionFailure = Frontdesk.Failure(unlessCancelled: error) }
    }

    private func replace(_ id: UUID, with booking: Frontdesk.Booking?) {
        changeCount += 1
        list?.removeAll { $0.id == id }
        if let booking { list?.append(booking) }
    }
}

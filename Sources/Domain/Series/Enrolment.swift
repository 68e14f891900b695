/// Several dates of a series that were booked together. It is no row of its own: each of its parties has its key.
package struct Enrolment: Sendable {
    package struct Key: Equatable, Sendable {
        package let id: ID
        /// Whoever has it may see and cancel all the dates.
        package let secret: BookingSecret

        /// - Parameter randomBits: By default new ones, which end the links that had the old.
        package init(id: ID, randomBits: ID = .randomBits()) {
            self.id = id
            secret = BookingSecret(for: id, randomBits: randomBits)
        }

        /// The guest's page for all the dates.
        package func link(under base: String) -> String { "\(base)/book/dates/\(secret)" }
    }

    package let key: Key
    /// The earliest first.
    package let bookings: [Booking]

    /// `nil` once all its dates have been given up.
    package init?(_ bookings: [Booking]) {
        guard let key = bookings.first?.party.enrolment else { return nil }
        self.key = key
        self.bookings = bookings.sorted {
            ($0.event.details.startDate, $0.id) < ($1.event.details.startDate, $1.id)
        }
    }

    /// It waits while it has no seat at one of its dates that take place.
    package var status: Participant.Status {
        bookings.contains { $0.party.status == .waiting && $0.event.cancellation == nil } ? .waiting : .booked
    }

    /// Differs whenever a date has come, gone or changed.
    package var revision: String {
        bookings.reduce(0 as UInt64) {
            $0 &* 31 &+ $1.party.metadata.revisionBits &+ $1.event.metadata.revisionBits
        }
        .shortHex
    }

    /// The dates that can still be given up, each with what that counts as. Leaving a course is late at most once,
    /// and leaving a date that is cancelled leaves no trace.
    package func datesToLeave(at now: Instant) -> [(booking: Booking, kind: BookingCancellation.Kind?)] {
        var wasLate = false
        return bookings.filter { !$0.event.policy.hasStarted(at: now) }.map { booking in
            let isLate = booking.isLate(at: now) && !(wasLate && booking.event.isInCourse)
            wasLate = wasLate || isLate
            return (booking, booking.event.cancellation != nil ? nil : isLate ? .late : .early)
        }
    }
}

/// A party that wants several dates of a series: all of them, or none.
package struct EnrolmentRequest: Sendable {
    package static let mostForGuests: Int = 12
    package static let mostForStaff: Int = 100

    private let party: BookingRequest
    /// A course takes none.
    private let count: Int?
    private let from: Instant?
    private let booker: Booker

    package init(_ party: BookingRequest, count: Int?, from: Instant? = nil, by booker: Booker) {
        self.party = party
        self.count = count
        self.from = from
        self.booker = booker
    }

    /// A plan for each date.
    /// - Parameter upcoming: The series' events that have not started, the earliest first.
    package func plans(
        in series: Series, upcoming: [Event], as key: Enrolment.Key, questions: [Question], at now: Instant,
        newMetadata: () -> Metadata
    ) throws(Refusal) -> [BookingPlan] {
        let dates = try series.details.isCourse ? course(upcoming) : next(upcoming, at: now)
        var party = party
        party.enrolment = key
        party.joinsWaitlist =
            party.joinsWaitlist && series.details.isCourse && dates.allSatisfy(\.details.hasWaitlist)
        party.mustWait = party.joinsWaitlist && dates.contains { $0.seatsLeft < party.details.seats }
        var plans: [BookingPlan] = []
        for event in dates {
            do throws(Refusal) {
                guard booker != .guest || event.details.isPublic else {
                    throw .eventNotSelectable(.notBookable)
                }
                let request =
                    booker == .guest
                    ? try party.checked(forGuestAt: event, questions: questions, at: now) : party
                plans.append(try BookingPlan(booking: request, as: newMetadata(), on: event, by: booker))
            } catch {
                if case .invalid = error { throw error }
                throw .atDate(eventID: event.id, error)
            }
        }
        return plans
    }

    private func course(_ upcoming: [Event]) throws(Refusal) -> [Event] {
        guard count == nil else {
            throw .invalid("count", .invalid, "is not taken by a course, which is booked whole.")
        }
        let first = booker == .guest ? nil : from
        let dates = upcoming.filter { $0.cancellation == nil && $0.details.startDate >= first ?? .earliest }
        guard !dates.isEmpty else { throw .eventNotSelectable(.started) }
        return dates
    }

    private func next(_ upcoming: [Event], at now: Instant) throws(Refusal) -> [Event] {
        var check = Validation()
        let most = booker == .guest ? Self.mostForGuests : Self.mostForStaff
        let given = check.require(count, "count")
        let wanted = check.number(given, "count", in: 1...most) ?? 0
        let dates = upcoming.filter { event in
            event.details.isBookable && event.details.startDate >= from ?? .earliest
                && (booker != .guest || (event.details.isPublic && !event.policy.isClosed(at: now)))
        }
        if dates.count < wanted {
            check.reject(
                "count", .outOfRange, "is more than the dates that are left (\(dates.count)).",
                .expected("fewerDates"))
        }
        try check.requireValid()
        return Array(dates.prefix(wanted))
    }
}

/// A series as guests see it.
package struct PublicSeries: Sendable {
    package let series: Series
    /// All of a course's that take place, or the next of any other series. The earliest first.
    package let dates: [Event]
    private let coming: [Event]

    /// - Parameter events: The earliest first.
    package init(_ series: Series, events: [Event], at now: Instant) throws(Refusal) {
        guard series.details.template.isPublic else { throw .notFound(.series) }
        let held = events.filter { $0.cancellation == nil }
        let upcoming = held.filter { !$0.policy.hasStarted(at: now) }
        let next = Array(upcoming.filter(\.details.isPublic).prefix(EnrolmentRequest.mostForGuests))
        self.series = series
        dates = series.details.isCourse ? held.filter(\.details.isPublic) : next
        coming = series.details.isCourse ? upcoming : next
    }

    /// The fewest of any coming date.
    package var seatsLeft: Int { coming.map(\.seatsLeft).min() ?? 0 }

    /// Why a guest cannot book all its coming dates. A lack of seats comes last, since a waitlist can answer it.
    package func unavailableReason(at now: Instant) -> UnavailableReason? {
        guard !coming.isEmpty else { return .started }
        let reasons = coming.compactMap {
            $0.details.isPublic ? $0.unavailableReasonForGuests(at: now) : .notBookable
        }
        .filter { $0 != .courseOnly }
        return reasons.first { $0 != .full } ?? reasons.first
    }
}

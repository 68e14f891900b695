package struct Event: Resource {
    /// The part that an organiser fills in.
    package struct Details: Equatable, FieldTable {
        package static var blank: Details { Details() }

        package var title: String?
        package var description: String?
        package var startDate: Instant = .earliest
        package var endDate: Instant?
        /// `nil` for the desk's.
        package var timeZone: String?
        package var locationName: String?
        package var address: String?
        /// Who leads it.
        package var host: String?
        package var tags: [String] = []
        package var capacity: Int = 0
        package var isBookable: Bool = true
        package var isPublic: Bool = false
        /// It binds guests, and not staff.
        package var maxPartySize: Int = 1
        package var hasWaitlist: Bool = false
        package var remindBefore: [LeadTime] = []
        package var opensBefore: LeadTime?
        package var closesBefore: LeadTime?
        package var cancelBefore: LeadTime?

        package mutating func visitFields(with table: inout some FieldVisitor & ~Copyable) {
            table.visit(&title, Field("title", .line(limit: 500), for: .guests))
            table.visit(&description, Field("description", .text(limit: 16_384), for: .guests))
            table.visit(&startDate, Field("startDate", .own, for: .guests))
            table.visit(&endDate, Field("endDate", .own, for: .guests))
            table.visit(&timeZone, Field("timeZone", .own))
            table.visit(&locationName, Field("locationName", .line(limit: 254), for: .guests))
            table.visit(&address, Field("address", .line(limit: 500), for: .guests))
            table.visit(&tags, Field("tags", for: .guests))
            table.visit(&capacity, Field("capacity", .number(Event.capacities), isRequired: true))
            table.visit(&isBookable, Field("isBookable"))
            table.visit(&isPublic, Field("isPublic"))
            table.visit(&maxPartySize, Field("maxPartySize", .number(Participant.partySizes), for: .guests))
            table.visit(&hasWaitlist, Field("hasWaitlist", for: .guests))
            table.visit(&remindBefore, Field("remindBefore"))
            table.visit(&opensBefore, Field("opensBefore"))
            table.visit(&closesBefore, Field("closesBefore"))
            table.visit(&cancelBefore, Field("cancelBefore"))
            table.visit(&host, Field("host", .line(limit: 254), for: .guests))
        }

        /// One that names no end counts as lasting an hour.
        package var end: Instant { endDate ?? startDate + .hours(1) }

        /// The place's name and address on one line.
        package var place: String? {
            let parts: [String] = [locationName, address].compactMap(\.self)
            return parts.isEmpty ? nil : parts.joined(separator: ", ")
        }
    }

    package struct Cancellation: Equatable, Sendable {
        package let reason: String?

        package init(reason: String?) { self.reason = reason }
    }

    package static let kind: ResourceKind = .event
    package static let capacities: ClosedRange<Int> = 0...1_000_000

    package var metadata: Metadata
    package private(set) var details: Details
    package var attendance: Attendance
    package var occurrence: Occurrence?
    package private(set) var cancellation: Cancellation?
    /// The reminders that are neither sent nor skipped.
    package var pendingReminders: [LeadTime]
    package var deadlines: BookingPolicy.Deadlines = BookingPolicy.Deadlines()
    /// How often it has been given a new start.
    package var rescheduleCount: Int = 0
    /// What its participants and cancellations that have been erased or forgotten still add to the figures.
    package var forgotten: Turnout = Turnout()

    package init(
        metadata: Metadata, details: Details, attendance: Attendance, occurrence: Occurrence?,
        cancellation: Cancellation?, pendingReminders: [LeadTime]
    ) {
        self.metadata = metadata
        self.details = details
        self.attendance = attendance
        self.occurrence = occurrence
        self.cancellation = cancellation
        self.pendingReminders = pendingReminders
    }

    /// A new event. Reminders that are already past are skipped.
    package init(
        metadata: Metadata, details: Details, seatCount: Int = 0, occurrence: Occurrence? = nil, zones: Zones
    ) {
        self.init(
            metadata: metadata, details: details, attendance: Attendance(seatCount: seatCount),
            occurrence: occurrence,
            cancellation: nil, pendingReminders: details.reminders(after: metadata.createdAt, zones: zones))
        deadlines = BookingPolicy.Deadlines(of: details, courseStart: occurrence?.courseStart, zones: zones)
    }

    package var seatsLeft: Int { details.capacity - attendance.seatCount }

    package var isInCourse: Bool { occurrence?.courseStart != nil }

    /// From then on no change to it causes a notice.
    package func hasEnded(at now: Instant) -> Bool { details.end <= now }

    package func revision(at now: Instant) -> String {
        unavailableReason(at: now) == .started ? metadata.revision + "-s" : metadata.revision
    }

    /// A new start starts the reminders again. Nothing reopens an event that is cancelled.
    package mutating func edit(_ new: Details, zones: Zones, at now: Instant) {
        let old = exchange(&details, with: new)
        if cancellation != nil { details.isBookable = false }
        if new.startDate != old.startDate { rescheduleCount += 1 }
        deadlines = BookingPolicy.Deadlines(of: new, courseStart: occurrence?.courseStart, zones: zones)
        let ahead = new.reminders(after: now, zones: zones)
        pendingReminders = new.remindBefore.filter { lead in
            (old.startDate == new.startDate && old.remindBefore.contains(lead) ? pendingReminders : ahead)
                .contains(lead)
        }
    }

    /// Raises the capacity as far as a party at the door needs. Done apart, that would give the seats to the waitlist.
    package mutating func addSeats(toFit seats: Int) {
        let old = details
        details.capacity = min(max(old.capacity, attendance.seatCount + seats), Self.capacities.upperBound)
        occurrence?.recordEdit(from: old, to: details, planned: nil)
    }

    package mutating func cancel(reason: String?) {
        cancellation = Cancellation(reason: reason)
        details.isBookable = false
    }
}

// The selection rule: which events can be booked.
extension Event {
    /// Whether the event is selectable until it starts: the part of the rule that a store can index.
    package var isOpen: Bool { details.isBookable && seatsLeft > 0 }

    package func isSelectable(at now: Instant) -> Bool { unavailableReason(at: now) == nil }

    /// Why nobody can book this event at `now`, or `nil` if they can.
    package func unavailableReason(at now: Instant) -> UnavailableReason? {
        guard details.isBookable else { return .notBookable }
        guard seatsLeft > 0 else { return .full }
        guard !policy.hasStarted(at: now) else { return .started }
        return nil
    }
}

package enum UnavailableReason: String, Sendable {
    case notBookable = "not_bookable"
    case full
    case started
    // These are for guests only.
    case notOpen = "not_open"
    case closed
    case courseOnly = "course_only"
}

// The waitlist rule: while an event is bookable and has neither closed nor started, no waiting party fits into its
// free seats.
extension Event {
    /// The most parties that may wait for one event.
    package static let waitlistLimit: Int = 1000

    /// Where a new party goes. One that fits does not wait behind larger ones, and one that never could does not wait.
    package func admission(of request: BookingRequest, at now: Instant) throws(Refusal) -> Participant.Status
    {
        let isOpenToIt = takesBookings(at: now) || (request.isWalkIn && cancellation == nil)
        if isOpenToIt, request.details.seats <= seatsLeft, !request.mustWait { return .booked }
        if takesBookings(at: now), request.joinsWaitlist, details.hasWaitlist {
            guard request.details.seats <= largestWaitingParty else {
                throw .notEnoughSeats(seatsLeft: seatsLeft)
            }
            guard attendance.waitingCount < Self.waitlistLimit else { throw .waitlistFull }
            return .waiting
        }
        throw isOpenToIt ? lackOfSeats : .eventNotSelectable(unavailableReason(at: now) ?? .notBookable)
    }

    /// Changes the seats of a party, which keeps its place if it is waiting.
    package mutating func resize(_ party: inout Participant, to seats: Int) throws(Refusal) {
        let most =
            party.status == .waiting
            ? max(largestWaitingParty, party.details.seats) : party.details.seats + seatsLeft
        guard seats <= most else {
            throw .notEnoughSeats(seatsLeft: seatsLeft)
        }
        attendance.remove(party)
        party.details.seats = seats
        attendance.add(party)
    }

    func canPromote(_ party: Participant, at now: Instant) -> Bool {
        isSelectable(at: now) && !policy.isClosed(at: now) && party.details.seats <= seatsLeft
    }

    /// Books a waiting party if it fits. One that does not fit keeps its place, and lets smaller ones by. One that
    /// waits for a whole course is left to `BookingPlan.promotions(inCourse:)`.
    mutating func promote(_ party: Participant, at now: Instant) -> Participant? {
        guard canPromote(party, at: now), party.enrolment == nil || !isInCourse else { return nil }
        return try? seat(party, at: now)
    }

    /// Gives a waiting party its seats, whatever the time.
    mutating func seat(_ party: Participant, at now: Instant) throws(Refusal) -> Participant {
        guard cancellation == nil else { throw .eventNotSelectable(.notBookable) }
        guard party.details.seats <= seatsLeft else { throw lackOfSeats }
        var seated = party
        seated.status = .booked
        seated.waitlistPosition = nil
        seated.isNeverLate = policy.isPastCancelBy(at: now)
        attendance.remove(party)
        attendance.add(seated)
        return seated
    }

    /// An event that has no seats yet is gathering interest, so nothing is known of the size that will fit.
    private var largestWaitingParty: Int { details.capacity == 0 ? .max : details.capacity }

    private func takesBookings(at now: Instant) -> Bool { details.isBookable && !policy.hasStarted(at: now) }

    private var lackOfSeats: Refusal {
        seatsLeft == 0 ? .eventNotSelectable(.full) : .notEnoughSeats(seatsLeft: seatsLeft)
    }
}

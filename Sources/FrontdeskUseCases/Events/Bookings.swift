import Domain
import FrontdeskStorage

/// What staff can do with participants. Checking and taking seats are one write, so none is taken twice.
package struct Bookings: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func book(
        _ choice: EventChoice, _ input: ParticipantInput, isWalkIn: Bool = false, addingSeats: Bool = false,
        notifying: Bool = true, until limit: ReadLimit = .none, _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        let request = try input.validatedForStaff(isWalkIn: isWalkIn, questions: context.questions)
        return try await choice.write(for: request, in: context, until: limit) { records, chosen in
            try conditions.once(in: records, find: { try records.stored.participants.booking($0)?.party }) {
                var event = try chosen()
                if addingSeats { event.addSeats(toFit: request.details.seats) }
                try Self.requireNew(request.details, in: event.id, records)
                let plan = try BookingPlan(
                    booking: request, as: records.newMetadata(), on: event, by: .staff(notifies: notifying))
                return try PlanWriter(records).booking(after: plan).party
            }
        }
    }

    package func find(_ id: ID, in eventID: ID) async throws -> Participant {
        try await context.lookUp { try $0.participants.booking(id, in: eventID).party }
    }

    package func list(_ filter: ParticipantFilter, _ page: PageRequest, until limit: ReadLimit = .none)
        async throws -> Page<Participant>
    {
        try await context.store.read(in: .lists, until: limit) { stored in
            if let eventID = filter.eventID { _ = try stored.events.find(eventID).found() }
            var page = try stored.participants.list(filter, page)
            var positions = [ID: Int]()
            for (index, party) in page.items.enumerated() where party.status == .waiting {
                // Unless it is picked by person, the page skips no party between two of one waitlist.
                let next = filter.picksPeople ? nil : positions[party.eventID].map { $0 + 1 }
                positions[party.eventID] = try next ?? stored.participants.waitlistPosition(of: party)
                page.items[index].waitlistPosition = positions[party.eventID]
            }
            return page
        }
    }

    /// - Parameter onlyChecksIn: Whether the caller may change nothing else.
    package func patch(
        _ id: ID, in eventID: ID, _ input: ParticipantInput, notifying: Bool = true,
        onlyChecksIn: Bool = false,
        _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        try await context.write { records in
            var booking = try records.stored.participants.booking(id, in: eventID)
            let old = try conditions.check(booking.party, at: records.now).details
            let details =
                try onlyChecksIn
                ? input.validatedForCheckIn(patching: old)
                : input.validated(patching: old, questions: records.questions)
            if details.emailKey != old.emailKey {
                try Self.requireNew(details, in: eventID, records)
                booking = try Self.readdressEnrolment(
                    of: booking, to: details, notifying: notifying, records)
            }
            let plan = try records.stored.plan(
                changing: booking, to: details, by: .staff(notifies: notifying), at: records.now)
            return try PlanWriter(records).booking(after: plan).party
        }
    }

    /// Leaves no trace, as for a booking that was made by mistake.
    package func delete(
        _ id: ID, in eventID: ID, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws {
        try await context.write { records in
            let booking = try records.stored.participants.booking(id, in: eventID)
            _ = try conditions.check(booking.party, at: records.now)
            let plan = try records.stored.plan(
                cancelling: booking, as: nil, by: .staff(notifies: notifying), at: records.now)
            try PlanWriter(records).carryOut(plan)
        }
    }

    /// For a guest who has phoned, or has not come. Gives `nil` for a party that was waiting.
    /// - Parameter kind: By default what the time and the event's rules make it.
    package func cancel(
        _ id: ID, in eventID: ID, as kind: BookingCancellation.Kind? = nil, notifying: Bool = true,
        _ conditions: Conditions = Conditions()
    ) async throws -> BookingCancellation? {
        try await context.write { records in
            let resultID = try conditions.once(in: records) {
                let booking = try records.stored.participants.booking(id, in: eventID)
                _ = try conditions.check(booking.party, at: records.now)
                if kind == .noShow { try booking.requireAbsent(at: records.now) }
                let plan = try records.stored.plan(
                    cancelling: booking, as: kind ?? booking.kindOfCancellation(at: records.now),
                    by: .staff(notifies: notifying), at: records.now)
                return try PlanWriter(records).carryOut(plan).cancellation?.id ?? id
            }
            return try records.stored.cancellations.find(resultID)
        }
    }

    /// A party that has its seats stays as it is.
    package func seat(
        _ id: ID, in eventID: ID, addingSeats: Bool = false, notifying: Bool = true,
        _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        try await act(on: id, in: eventID, conditions) { booking, records in
            guard booking.party.status == .waiting else { return booking }
            var booking = booking
            if addingSeats { booking.event.addSeats(toFit: booking.party.details.seats) }
            return try PlanWriter(records).booking(
                after: BookingPlan(seating: booking, by: .staff(notifies: notifying), at: records.now))
        }
    }

    /// A party that is there already stays as it is.
    package func move(
        _ id: ID, in eventID: ID, to targetID: ID, isWalkIn: Bool = false, notifying: Bool = true,
        _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        try await act(on: id, in: eventID, conditions) { booking, records in
            guard targetID != eventID else { return booking }
            let target = try records.stored.events.find(targetID).found()
            try Self.requireNew(booking.party.details, in: targetID, records)
            return try PlanWriter(records).move(
                booking, to: target, booking.staffRequestToMove(isWalkIn: isWalkIn),
                by: .staff(notifies: notifying))
        }
    }

    /// Tells a party again how its booking stands.
    package func resend(_ id: ID, in eventID: ID, _ conditions: Conditions = Conditions()) async throws
        -> Participant
    {
        try await act(on: id, in: eventID, conditions) { booking, records in
            let notifier = Notifier(records)
            if let reason = notifier.reasonNotToNotify(booking) { throw Refusal.cannotNotify(reason) }
            try notifier.notify(booking, of: booking.confirmation, .staff, isGone: false)
            return booking
        }
    }

    static func requireNew(_ details: Participant.Details, onDates eventIDs: [ID], _ records: Records) throws
    {
        for id in eventIDs {
            do {
                try requireNew(details, in: id, records)
            } catch let refusal as Refusal {
                throw Refusal.atDate(eventID: id, refusal)
            }
        }
    }

    /// The dates of an enrolment share a link, so they share their address. Returns the booking as it is then.
    private static func readdressEnrolment(
        of booking: Booking, to details: Participant.Details, notifying: Bool, _ records: Records
    )
        throws -> Booking
    {
        let participants = records.stored.participants
        guard let enrolment = try booking.party.enrolment.flatMap({ try participants.enrolment($0.id) })
        else {
            return booking
        }
        try requireNew(details, onDates: enrolment.bookings.map(\.event.id), records)
        try PlanWriter(records).readdress(enrolment.bookings, to: details.email, notifying: notifying)
        return try participants.booking(booking.id).found()
    }

    private func act(
        on id: ID, in eventID: ID, _ conditions: Conditions,
        _ action: @escaping @Sendable (Booking, Records) throws -> Booking
    ) async throws -> Participant {
        try await context.write { records in
            try conditions.once(in: records, find: { try records.stored.participants.booking($0)?.party }) {
                let booking = try records.stored.participants.booking(id, in: eventID)
                _ = try conditions.check(booking.party, at: records.now)
                return try action(booking, records).party
            }
        }
    }

    static func requireNew(_ details: Participant.Details, in eventID: ID, _ records: Records)
        throws
    {
        if let key = details.emailKey, try records.stored.participants.count(emailKey: key, in: eventID) > 0 {
            throw Refusal.alreadyBooked
        }
    }
}

extension ParticipantRepository {
    fileprivate func booking(_ id: ID, in eventID: ID) throws -> Booking {
        guard let booking = try booking(id), booking.event.id == eventID else {
            throw Refusal.notFound(.participant)
        }
        return booking
    }
}

extension ParticipantFilter {
    fileprivate var picksPeople: Bool {
        email != nil || guestID != nil || isFirstVisit != nil || !search.isEmpty
    }
}

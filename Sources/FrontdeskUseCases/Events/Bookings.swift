import Domain
import FrontdeskStorage

/// What staff can do with participants. Checking and taking seats are one write, so none is taken twice.
package struct Bookings: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func book(
        _ choice: EventChoice, _ input: ParticipantInput, isWalkIn: Bool = false, notifying: Bool = true,
        until limit: ReadLimit = .none, _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        let request = try input.validatedForStaff(isWalkIn: isWalkIn)
        return try await choice.write(for: request, in: context, until: limit) { records, chosen in
            try conditions.once(in: records, find: { try records.stored.participants.booking($0)?.party }) {
                let event = try chosen()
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
                // Unless a search picks them, the page skips no party between two of one waitlist.
                let next =
                    filter.email == nil && filter.search.isEmpty
                    ? positions[party.eventID].map { $0 + 1 } : nil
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
            let booking = try records.stored.participants.booking(id, in: eventID)
            let old = try conditions.check(booking.party, at: records.now).details
            let details =
                try onlyChecksIn ? input.validatedForCheckIn(patching: old) : input.validated(patching: old)
            if details.emailKey != old.emailKey { try Self.requireNew(details, in: eventID, records) }
            let plan = try records.stored.plan(
                changing: booking, to: details, by: .staff(notifies: notifying), at: records.now)
            return try PlanWriter(records).booking(after: plan).party
        }
    }

    package func cancel(
        _ id: ID, in eventID: ID, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws {
        try await context.write { records in
            let booking = try records.stored.participants.booking(id, in: eventID)
            _ = try conditions.check(booking.party, at: records.now)
            let plan = try records.stored.plan(
                cancelling: booking, by: .staff(notifies: notifying), at: records.now)
            try PlanWriter(records).carryOut(plan)
        }
    }

    /// Deletes all that is stored about a person, in steps. Returns whether there was anything.
    @discardableResult
    package func erase(email: String) async throws -> Bool {
        func eraseSome() async throws -> Bool {
            try await context.write(.background) { try Erasure(records: $0).eraseSome(of: email) }
        }
        guard try await eraseSome() else { return false }
        while try await eraseSome() {}
        return true
    }

    private static func requireNew(_ details: Participant.Details, in eventID: ID, _ records: Records)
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

import Domain

/// What staff can do with participants. Checking and taking seats are one write, so none is taken twice.
package struct Bookings: Sendable {
    let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func book(
        _ choice: EventChoice, _ input: ParticipantInput, isWalkIn: Bool = false, notifying: Bool = true,
        until limit: ReadLimit = .none, _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        let request: BookingRequest = try input.validatedForStaff(isWalkIn: isWalkIn)
        return try await choice.write(for: request, in: context, until: limit) { write, chosen in
            try write.once(conditions, find: { try write.transaction.booking($0)?.party }) {
                let event = try chosen()
                try Self.requireNew(request.details, in: event.id, write)
                return try write.add(request, to: event, by: .staff(notifies: notifying)).party
            }
        }
    }

    package func find(_ id: ID, in eventID: ID) async throws -> Participant {
        try await context.lookUp { try $0.booking(id, in: eventID).party }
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
                let next: Int? =
                    filter.email == nil && filter.search.isEmpty
                    ? positions[party.eventID].map { $0 + 1 } : nil
                positions[party.eventID] = try next ?? stored.participants.waitlistPosition(of: party)
                page.items[index].waitlistPosition = positions[party.eventID]
            }
            return page
        }
    }

    package func patch(
        _ id: ID, in eventID: ID, _ input: ParticipantInput, notifying: Bool = true,
        _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        try await context.write { write in
            let booking: Booking = try write.transaction.booking(id, in: eventID)
            let old: Participant.Details = try write.checked(booking.party, conditions).details
            let details: Participant.Details = try input.validated(patching: old)
            if details.emailKey != old.emailKey { try Self.requireNew(details, in: eventID, write) }
            return try write.change(booking, to: details, by: .staff(notifies: notifying)).party
        }
    }

    package func cancel(
        _ id: ID, in eventID: ID, notifying: Bool = true, _ conditions: Conditions = Conditions()
    ) async throws {
        try await context.write { write in
            let booking: Booking = try write.transaction.booking(id, in: eventID)
            _ = try write.checked(booking.party, conditions)
            try write.remove(booking, by: .staff(notifies: notifying))
        }
    }

    private static func requireNew(_ details: Participant.Details, in eventID: ID, _ write: WriteContext)
        throws
    {
        if let key = details.emailKey, try write.participants.count(emailKey: key, in: eventID) > 0 {
            throw Refusal.alreadyBooked
        }
    }
}

extension ReadTransaction {
    fileprivate func booking(_ id: ID, in eventID: ID) throws -> Booking {
        guard let booking = try booking(id), booking.event.id == eventID else {
            throw Refusal.notFound(.participant)
        }
        return booking
    }
}

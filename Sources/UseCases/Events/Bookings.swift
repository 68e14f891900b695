import Domain

/// What clients can do with seats. Choosing and taking a seat are one write, so none is taken twice.
package struct Bookings: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func book(
        _ eventID: ID, _ input: ParticipantInput, _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        try await book(input, conditions) { try $0.events.find(eventID).found() }
    }

    package func bookNextAvailable(
        in window: DateWindow, _ input: ParticipantInput, _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        try await book(input, conditions) { write in
            guard let event = try write.events.firstSelectable(in: window, at: write.now) else {
                throw Refusal.noAvailableEvent
            }
            return event
        }
    }

    package func find(_ id: ID, in eventID: ID) async throws -> Participant {
        try await context.lookUp {
            try $0.seat(id, in: eventID)
        }.found()
    }

    package func list(in eventID: ID, _ page: PageRequest, until limit: ReadLimit = .none) async throws
        -> Page<Participant>
    {
        try await context.store.read(until: limit) {
            try $0.participants.list(in: $0.events.find(eventID).found().id, page)
        }
    }

    package func cancel(_ id: ID, in eventID: ID, _ conditions: Conditions = Conditions()) async throws {
        try await context.write { write in
            var event = try write.events.find(eventID).found()
            try write.participants.delete(
                write.checked(write.transaction.seat(id, in: eventID), conditions).id)
            event.participantCount -= 1
            try write.update(event, in: write.events)
        }
    }

    private func book(
        _ input: ParticipantInput, _ conditions: Conditions,
        choose: @escaping @Sendable (WriteContext) throws -> Event
    ) async throws -> Participant {
        let details = try input.validated()
        return try await context.write { write in
            try write.once(conditions, find: write.transaction.seat) {
                var event = try choose(write)
                if let key = details.emailKey,
                    try write.participants.contains(emailKey: key, in: event.id)
                {
                    throw Refusal.alreadyBooked
                }
                if let reason = event.unavailableReason(at: write.now) {
                    throw Refusal.eventNotSelectable(reason)
                }
                let participant = Participant(
                    metadata: write.newMetadata(), eventID: event.id, details: details)
                try write.participants.save(participant)
                event.participantCount += 1
                try write.update(event, in: write.events)
                return participant
            }
        }
    }
}

extension ReadTransaction {
    /// A participant whose event has gone, or has yet to appear, does not exist.
    fileprivate func seat(_ id: ID) throws -> Participant? {
        try participants.find(id).flatMap { try events.find($0.eventID) == nil ? nil : $0 }
    }

    fileprivate func seat(_ id: ID, in eventID: ID) throws -> Participant? {
        try seat(id).flatMap { $0.eventID == eventID ? $0 : nil }
    }
}

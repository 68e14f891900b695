/// What clients can do with seats. Choosing and taking a seat are one write, so none is taken twice.
package struct Bookings: Sendable {
    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    package func book(
        _ eventID: ID, _ input: ParticipantInput, _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        try await book(input, conditions) { try $0.stored.event(eventID).found() }
    }

    package func bookNextAvailable(
        in window: DateWindow, _ input: ParticipantInput, _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        try await book(input, conditions) { write in
            guard let event = try write.stored.firstSelectableEvent(in: window, at: write.now) else {
                throw Refusal.noAvailableEvent
            }
            return event
        }
    }

    package func find(_ id: ID, in eventID: ID) async throws -> Participant {
        try await context.lookUp { try $0.participant(id, in: eventID) }.found()
    }

    package func list(in eventID: ID, _ page: PageRequest) async throws -> Page<Participant> {
        try await context.store.read { try $0.participants(of: $0.event(eventID).found().id, page) }
    }

    package func cancel(_ id: ID, in eventID: ID, _ conditions: Conditions = Conditions()) async throws {
        try await context.write { write in
            var event = try write.stored.event(eventID).found()
            try write.stored.deleteParticipant(
                write.checked(write.stored.participant(id, in: eventID), conditions).id)
            event.participantCount -= 1
            try write.update(event, with: write.stored.save)
        }
    }

    private func book(
        _ input: ParticipantInput, _ conditions: Conditions,
        choose: @escaping @Sendable (WriteContext) throws -> Event
    ) async throws -> Participant {
        let details = try input.validated()
        return try await context.write { write in
            try write.once(conditions, find: write.stored.participant) {
                var event = try choose(write)
                if let key = details.emailKey,
                    try write.stored.hasParticipant(withEmailKey: key, in: event.id)
                {
                    throw Refusal.alreadyBooked
                }
                if let reason = event.unavailableReason(at: write.now) {
                    throw Refusal.eventNotSelectable(reason)
                }
                let participant = Participant(
                    metadata: write.newMetadata(), eventID: event.id, details: details)
                try write.stored.save(participant)
                event.participantCount += 1
                try write.update(event, with: write.stored.save)
                return participant
            }
        }
    }
}

extension Transaction {
    fileprivate func participant(_ id: ID, in eventID: ID) throws -> Participant? {
        try participant(id).flatMap { $0.eventID == eventID ? $0 : nil }
    }
}

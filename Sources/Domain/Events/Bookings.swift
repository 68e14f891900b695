/// What clients can do with seats. Choosing and taking a seat are one write, so none is taken twice.
package struct Bookings: Sendable {
    private let desk: Desk

    package init(desk: Desk) { self.desk = desk }

    package func book(
        _ eventID: ID, _ input: ParticipantInput, _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        try await book(input, conditions) { try $0.stored.event(eventID).found() }
    }

    package func bookNextAvailable(
        in window: DateWindow, _ input: ParticipantInput, _ conditions: Conditions = Conditions()
    ) async throws -> Participant {
        try await book(input, conditions) { edit in
            guard let event = try edit.stored.firstSelectableEvent(in: window, at: edit.now) else {
                throw Refusal.noAvailableEvent
            }
            return event
        }
    }

    package func find(_ id: ID, in eventID: ID) async throws -> Participant {
        try await desk.lookUp { try $0.participant(id, in: eventID) }.found()
    }

    package func list(in eventID: ID, _ page: PageRequest) async throws -> Page<Participant> {
        try await desk.store.read { try $0.participants(of: $0.event(eventID).found().id, page) }
    }

    package func cancel(_ id: ID, in eventID: ID, _ conditions: Conditions = Conditions()) async throws {
        try await desk.write { edit in
            var event = try edit.stored.event(eventID).found()
            try edit.stored.deleteParticipant(
                edit.checked(edit.stored.participant(id, in: eventID), conditions).id)
            event.participantCount -= 1
            try edit.update(event, with: edit.stored.save)
        }
    }

    private func book(
        _ input: ParticipantInput, _ conditions: Conditions,
        choose: @escaping @Sendable (Edit) throws -> Event
    ) async throws -> Participant {
        let details = try input.validated()
        return try await desk.write { edit in
            try edit.once(conditions, find: edit.stored.participant) {
                var event = try choose(edit)
                if let key = details.emailKey, try edit.stored.hasParticipant(withEmailKey: key, in: event.id)
                {
                    throw Refusal.alreadyBooked
                }
                if let reason = event.unavailableReason(at: edit.now) {
                    throw Refusal.eventNotSelectable(reason)
                }
                let participant = Participant(
                    metadata: edit.newMetadata(), eventID: event.id, details: details)
                try edit.stored.save(participant)
                event.participantCount += 1
                try edit.update(event, with: edit.stored.save)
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

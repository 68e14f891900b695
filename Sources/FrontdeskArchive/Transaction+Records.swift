import Domain
import FrontdeskStorage

extension Transaction {
    /// Visits all that an export holds, in its order.
    func forEachRecord(_ visit: (ArchiveRecord) throws -> Void) throws {
        for kind in ResourceKind.allCases { try forEachRecord(of: kind, visit) }
        try PageRequest.forEach(in: broadcasts.list) { broadcast in
            try visit(.broadcast(broadcast))
            // A deleted event's participants are kept until they have been told.
            guard broadcast.kind == .eventCancelled, try events.find(broadcast.eventID) == nil else { return }
            try forEachParticipant(in: broadcast.eventID, visit)
        }
        var keys: [IdempotencyRecord] = []
        repeat {
            keys = try idempotencyKeys.list(
                after: keys.last?.key.qualifiedName ?? "", limit: PageRequest.limits.upperBound)
            for key in keys { try visit(.idempotencyKey(key)) }
        } while !keys.isEmpty
    }

    private func forEachParticipant(in eventID: ID, _ visit: (ArchiveRecord) throws -> Void) throws {
        try PageRequest.forEach(in: { try participants.list(ParticipantFilter(eventID: eventID), $0) }) {
            try visit(.resource(.participant($0)))
        }
    }

    private func forEachRecord(of kind: ResourceKind, _ visit: (ArchiveRecord) throws -> Void) throws {
        switch kind {
        case .message:
            try PageRequest.forEach(in: { try messages.list(MessageFilter(), $0) }) { message in
                try visit(.resource(.message(message)))
                guard message.attemptCount > 0 else { return }
                try PageRequest.forEach(in: { try messages.attempts(of: message.id, $0) }) {
                    try visit(.attempt($0))
                }
            }
        case .todo:
            try PageRequest.forEach(in: { try toDos.list(ToDoFilter(), $0) }) {
                try visit(.resource(.toDo($0)))
            }
        case .event:
            try PageRequest.forEach(in: { try events.list(EventFilter(), at: .earliest, $0) }) { event in
                try visit(.resource(.event(event)))
                guard event.attendance.onRecord > 0 else { return }
                try forEachParticipant(in: event.id, visit)
            }
        case .guest:
            try PageRequest.forEach(in: { try guests.list(GuestFilter(), $0) }) {
                try visit(.resource(.guest($0)))
            }
        case .cancellation:
            try PageRequest.forEach(in: { try cancellations.list(CancellationFilter(), $0) }) {
                try visit(.resource(.cancellation($0)))
            }
        case .series: try PageRequest.forEach(in: series.list) { try visit(.resource(.series($0))) }
        case .closure: for closure in try closures.all() { try visit(.resource(.closure(closure))) }
        case .token: try PageRequest.forEach(in: tokens.list) { try visit(.resource(.token($0))) }
        case .settings:
            if let saved = try settings.saved() { try visit(.resource(.settings(saved))) }
            if let logo = try settings.logo() { try visit(.logo(logo)) }
        case .participant: break  // They follow their events.
        }
    }
}

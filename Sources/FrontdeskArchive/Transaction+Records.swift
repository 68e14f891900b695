import Domain
import FrontdeskStorage

extension Transaction {
    /// Visits all that an export holds, in its order.
    func forEachRecord(_ visit: (ArchiveRecord) throws -> Void) throws {
        for kind in ResourceKind.allCases { try forEachRecord(of: kind, visit) }
        try PageRequest.forEach(in: broadcasts.list) { try visit(.broadcast($0)) }
        var keys: [IdempotencyRecord] = []
        repeat {
            keys = try idempotencyKeys.list(
                after: keys.last?.key.qualifiedName ?? "", limit: PageRequest.limits.upperBound)
            for key in keys { try visit(.idempotencyKey(key)) }
        } while !keys.isEmpty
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
                try PageRequest.forEach(in: {
                    try participants.list(ParticipantFilter(eventID: event.id), $0)
                }) {
                    try visit(.resource(.participant($0)))
                }
            }
        case .series: try PageRequest.forEach(in: series.list) { try visit(.resource(.series($0))) }
        case .token: try PageRequest.forEach(in: tokens.list) { try visit(.resource(.token($0))) }
        case .participant: break  // They follow their events.
        }
    }
}

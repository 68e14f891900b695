/// One thing that a token may do.
package enum Scope: String, CaseIterable, Sendable {
    case readMessages = "messages:read"
    case writeMessages = "messages:write"
    case readToDos = "todos:read"
    case writeToDos = "todos:write"
    case readEvents = "events:read"
    case writeEvents = "events:write"
    case readParticipants = "participants:read"
    case writeParticipants = "participants:write"
    case readMetrics = "metrics:read"
    case readCalendar = "calendar:read"
    /// For the door: events, and their participants without addresses, whom it can only check in, seat or mark as no-shows.
    case checkIn = "checkin:write"
    case owner

    /// Whoever may write may also read.
    func includes(_ other: Scope) -> Bool {
        switch (self, other) {
        case (.writeMessages, .readMessages), (.writeToDos, .readToDos), (.writeEvents, .readEvents),
            (.writeParticipants, .readParticipants), (.checkIn, .readEvents), (.owner, _):
            true
        default: self == other
        }
    }
}

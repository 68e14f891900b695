import Foundation

/// The bookings whose outcome is not known. Trying one again sends the same request, so that it is not made twice.
struct BookingAttempts<Party: Hashable> {
    struct Attempt {
        let key: UUID = UUID()
        /// It is kept, since the first try may be what has filled the event.
        let waits: Bool
    }

    private var attempts: [UUID: [Party: Attempt]] = [:]

    func isOpen(at event: UUID) -> Bool { attempts[event]?.isEmpty == false }

    mutating func start(_ party: Party, at event: UUID, waits: Bool) -> Attempt {
        let attempt = attempts[event]?[party] ?? Attempt(waits: waits)
        attempts[event, default: [:]][party] = attempt
        return attempt
    }

    mutating func end(_ party: Party, at event: UUID) { attempts[event]?[party] = nil }
}

import Foundation

/// Gives a request the same key each time that the user tries it, since a try that seemed to fail may have got through.
struct IdempotencyKeys<Request: Hashable> {
    private var keys: [Request: UUID] = [:]

    mutating func key(for request: Request) -> UUID {
        let key = keys[request] ?? UUID()
        keys[request] = key
        return key
    }
}

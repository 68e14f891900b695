import Domain
import FrontdeskStorage

/// Which event a booking is for.
package enum EventChoice: Sendable {
    case event(ID)
    case nextAvailable(EventFilter)

    /// Others have taken the seats of all the events that a search had found.
    private struct CandidatesAreGone: Error {}

    /// A search finds this many, so that a rush for the first does not make everyone search again.
    private static let candidateCount: Int = 8

    /// Runs `body` as a write, in which `chosen` gives the event.
    ///
    /// No search runs under the write lock. It runs before, on a read lane, and the write checks what it found.
    func write<Value: Sendable>(
        for request: BookingRequest, in context: UseCaseContext, until limit: ReadLimit,
        _ body: @escaping @Sendable (_ records: Records, _ chosen: () throws -> Event) throws -> Value
    ) async throws -> Value {
        switch self {
        case .event(let id):
            return try await context.write { records in
                try body(records) { try records.stored.events.find(id).found() }
            }
        case .nextAvailable(let wanted):
            let filter = wanted.selectable(for: request)
            while true {
                let candidates = try await Self.search(filter, in: context, until: limit)
                do {
                    return try await context.write { records in
                        try body(records) { try Self.first(of: candidates, offeredBy: filter, in: records) }
                    }
                } catch is CandidatesAreGone {
                    continue
                }
            }
        }
    }

    /// Gives `nil` where no search is needed.
    private static func search(_ filter: EventFilter, in context: UseCaseContext, until limit: ReadLimit)
        async throws -> [ID]?
    {
        guard !filter.takesAnyOpenEvent else { return nil }
        return try await context.store.read(in: filter.lane, until: limit) { stored in
            try stored.events.list(filter, at: context.clock.now, PageRequest(limit: candidateCount)).items
                .map(\.id)
        }
    }

    private static func first(of candidates: [ID]?, offeredBy filter: EventFilter, in records: Records)
        throws -> Event
    {
        guard let candidates else {
            guard let event = try records.stored.events.firstSelectable(filter, at: records.now) else {
                throw Refusal.noAvailableEvent
            }
            return event
        }
        guard !candidates.isEmpty else { throw Refusal.noAvailableEvent }
        for id in candidates {
            if let event = try records.stored.events.find(id), filter.stillOffers(event, at: records.now) {
                return event
            }
        }
        throw CandidatesAreGone()
    }
}

extension EventFilter {
    var lane: ReadLane { isForGuests ? .guests : .lists }

    fileprivate func selectable(for request: BookingRequest) -> EventFilter {
        var filter = self
        filter.isSelectable = true
        filter.seats = max(seats ?? 1, request.details.seats)
        return filter
    }
}

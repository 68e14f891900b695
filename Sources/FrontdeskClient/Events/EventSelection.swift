import Domain
import Foundation

// The server's selection rule, on values that an app holds.

extension Frontdesk.Event {
    /// Why staff could not book it at `now`, or `nil` if they could. It makes no request.
    public func unavailableReason(at now: Date) -> Frontdesk.UnavailableReason? {
        var rules = Domain.Event.Details.blank
        rules.startDate = details.startDate.instant
        rules.capacity = seatsLeft
        rules.isBookable = details.isBookable && !isCancelled
        let metadata = Metadata(id: .min, createdAt: .earliest, updatedAt: .earliest, version: 1)
        return Domain.Event(metadata: metadata, details: rules, zones: .onlyUTC).unavailableReason(
            at: now.instant
        )
        .map { Frontdesk.UnavailableReason(rawValue: $0.rawValue) }
    }

    /// The order of the server's lists.
    func isBefore(_ other: Self) -> Bool { (details.startDate, id) < (other.details.startDate, other.id) }
}

extension Sequence<Frontdesk.Event> {
    /// The earliest of these events that is bookable, has a free seat and has not started at `now`.
    public func nextAvailable(at now: Date = .now) -> Frontdesk.Event? {
        filter { $0.unavailableReason(at: now) == nil }.min { $0.isBefore($1) }
    }
}

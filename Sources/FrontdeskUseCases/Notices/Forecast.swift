import Domain
import FrontdeskStorage

/// What a change would do.
package struct Effect: Sendable {
    /// What would happen to one date.
    package struct Date: Sendable {
        package enum Action: String, Sendable {
            case created, changed, cancelled, deleted
            /// Its time or its place changes.
            case moved
        }

        /// `nil` for one that would be created.
        package let eventID: ID?
        /// As it would be.
        package fileprivate(set) var event: Event
        package fileprivate(set) var action: Action
        /// The parties that would get a notice, with their addresses.
        fileprivate var told: [ID: String] = [:]

        package var noticeCount: Int { told.count }
    }

    /// A warning needs no more.
    static let clashLimit: Int = 50

    /// The earliest first.
    package fileprivate(set) var dates: [Date] = []
    package fileprivate(set) var clashes: [Event] = []
    /// The dates that would be cancelled and leave their series, since they have bookings.
    package fileprivate(set) var detachedCount: Int = 0

    package var noticeCount: Int { dates.reduce(0) { $0 + $1.noticeCount } }
    package var recipientCount: Int { Set(dates.lazy.flatMap(\.told.values).map { Array($0.utf8) }).count }
    package var deletedCount: Int { dates.count { $0.action == .deleted } }
}

/// Goes through plans as `PlanWriter` and `SeriesWriter` do, and notes what those would write.
final class Forecast {
    let now: Instant
    private let stored: Transaction
    private let zones: Zones
    private let hasNotices: Bool
    private var dates: [ID: Effect.Date] = [:]
    private var clashes: [ID: Event] = [:]
    private var detachedCount: Int = 0
    private var lastID: UInt128 = 0

    init(in stored: Transaction, _ context: UseCaseContext) {
        self.stored = stored
        now = context.clock.now
        zones = context.zones
        hasNotices = context.notices.channel != nil
    }

    var effect: Effect {
        func isEarlier(_ left: Event, _ right: Event) -> Bool {
            (left.details.startDate, left.id) < (right.details.startDate, right.id)
        }
        var effect = Effect()
        effect.dates = dates.values.sorted { isEarlier($0.event, $1.event) }
        effect.clashes = Array(clashes.values.sorted(by: isEarlier).prefix(Effect.clashLimit))
        effect.detachedCount = detachedCount
        return effect
    }

    /// For what does not exist yet. No stored row has such an id.
    func newMetadata() -> Metadata {
        lastID += 1
        return Metadata(id: ID(bits: lastID), createdAt: now, updatedAt: now, version: 1)
    }

    func add(_ plan: BookingPlan) throws {
        let event = plan.event
        guard event.details != plan.oldEvent.details || plan.lostEvent != nil || !plan.steps.isEmpty else {
            return
        }
        let action: Effect.Date.Action =
            plan.lostEvent != nil ? .cancelled : plan.broadcast == .eventMoved ? .moved : .changed
        var date = dates[event.id] ?? Effect.Date(eventID: event.id, event: event, action: action)
        date.event = event
        if hasNotices, !event.hasEnded(at: now) {
            for step in plan.steps where step.notice != nil {
                date.told[step.party.id] = step.party.details.emailKey
            }
            if let kind = plan.broadcast, event.attendance.onRecord > 0 {
                try stored.participants.forEachAddress(in: event.id, includingWaiting: kind.reachesWaitlist) {
                    key, id in
                    date.told[id] = key
                    return true
                }
            }
        }
        dates[event.id] = date
    }

    /// Returns the series' coming dates as they would be.
    @discardableResult
    func add(_ plan: SeriesPlan) throws -> [Event] {
        for event in plan.deleted {
            dates[event.id] = Effect.Date(eventID: event.id, event: event, action: .deleted)
        }
        var coming = plan.unchanged
        for edit in plan.updated {
            let edited = try stored.plan(edit, notifying: true, zones: zones, at: now)
            try add(edited)
            coming.append(edited.event)
            if edit.occurrence == nil { detachedCount += 1 }
        }
        coming.removeAll { $0.cancellation != nil || $0.policy.hasStarted(at: now) }
        let isCourse = plan.series.details.isCourse
        var waitlists = isCourse ? try coming.map(stored.participants.waitlist) : []

        for (event, parties) in try stored.newDates(of: plan, zones: zones, newMetadata: newMetadata) {
            var date = Effect.Date(eventID: nil, event: event, action: .created)
            for party in parties where hasNotices { date.told[party.id] = party.details.emailKey }
            dates[event.id] = date
            coming.append(event)
            waitlists.append(parties.filter { $0.status == .waiting })
        }
        guard isCourse else { return coming }
        for promotion in BookingPlan.promotions(inCourse: Array(zip(coming, waitlists)), .broadcast, at: now)
        {
            try add(promotion)
        }
        return coming
    }

    /// For a change that moves no date, but may give a course new ones.
    func addWithClashes(_ plan: SeriesPlan) throws {
        try add(plan)
        try findClashes(of: plan.created.map(\.details)) { $0.occurrence?.seriesID == plan.series.id }
    }

    /// - Parameter isOwn: Whether a stored event is part of the change, and so no clash.
    func findClashes(of planned: [Event.Details], ignoring isOwn: (Event) -> Bool = { _ in false }) throws {
        for details in planned.sorted(by: { $0.startDate < $1.startDate })
        where (details.host != nil || details.locationName != nil) && clashes.count < Effect.clashLimit {
            var filter = EventFilter(start: DateWindow(before: details.end))
            // An event with no end is over at its start for this filter, and lasts an hour here.
            filter.endsAfter = details.startDate - .hours(1)
            try PageRequest.forEach(in: { try stored.events.list(filter, at: now, $0) }) { other in
                if other.cancellation == nil, !isOwn(other), details.clashes(with: other.details) {
                    clashes[other.id] = other
                }
            }
        }
    }
}

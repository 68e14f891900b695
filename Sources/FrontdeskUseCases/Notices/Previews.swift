import Domain
import FrontdeskStorage

/// What a change would do to people, worked out without making it.
package struct Previews: Sendable {
    package struct Effect: Equatable, Sendable {
        /// The participants who would get a notice.
        package var noticeCount: Int = 0
        package var deletedCount: Int = 0
        /// The occurrences that would be cancelled and leave their series, since they have bookings.
        package var detachedCount: Int = 0
    }

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// - Parameter patch: `nil` for cancelling it.
    package func effect(onEvent id: ID, of patch: EventInput?, until limit: ReadLimit = .none) async throws
        -> Effect
    {
        try await context.store.read(in: .lists, until: limit) { stored in
            let event = try stored.events.find(id).found()
            let plan =
                try patch.map {
                    try self.plan(stored.edit(of: event, by: $0, zones: context.zones), in: stored)
                }
                ?? BookingPlan(cancelling: event, reason: nil, notifying: event.cancellation == nil)
            return Effect(noticeCount: try noticeCount(of: plan, in: stored))
        }
    }

    /// - Parameter patch: `nil` for deleting it.
    package func effect(onSeries id: ID, of patch: SeriesInput?, until limit: ReadLimit = .none) async throws
        -> Effect
    {
        try await context.store.read(in: .lists, until: limit) { [now = context.clock.now] stored in
            var series = try stored.series.find(id).found()
            let plan =
                try patch.map { try stored.plan(patching: &series, with: $0, zones: context.zones, at: now) }
                ?? SeriesPlan(dropping: stored.events.upcoming(in: id, at: now))
            return try Effect(
                noticeCount: plan.updated.map { try noticeCount(of: self.plan($0, in: stored), in: stored) }
                    .reduce(0, +),
                deletedCount: plan.deleted.count, detachedCount: plan.updated.count { $0.occurrence == nil })
        }
    }

    private func plan(_ edit: EventEdit, in stored: Transaction) throws -> BookingPlan {
        try stored.plan(edit, notifying: true, zones: context.zones, at: context.clock.now)
    }

    private func noticeCount(of plan: BookingPlan, in stored: Transaction) throws -> Int {
        guard context.notices.channel != nil, plan.event.attendance.onRecord > 0,
            !plan.event.hasEnded(at: context.clock.now)
        else { return 0 }
        guard plan.broadcast == nil else { return try stored.participants.countWithEmail(in: plan.event.id) }
        return plan.steps.count { $0.notice != nil && $0.party.details.email != nil }
    }
}

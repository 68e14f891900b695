import Domain

/// What a change would do to people, worked out without making it.
package struct Previews: Sendable {
    package struct Effect: Equatable, Sendable {
        /// The participants who would get a notice.
        package var noticeCount: Int = 0
        package var deletedCount: Int = 0
        /// The occurrences that would leave their series, since they have bookings.
        package var detachedCount: Int = 0
    }

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// - Parameter patch: `nil` for cancelling it.
    package func effect(onEvent id: ID, of patch: EventInput?, until limit: ReadLimit = .none) async throws
        -> Effect
    {
        try await context.store.read(in: .lists, until: limit) { stored in
            let event: Event = try stored.events.find(id).found()
            guard let patch else {
                let tells: Bool = context.hasNotices && event.cancellation == nil
                return Effect(noticeCount: tells ? try stored.participants.countWithEmail(in: id) : 0)
            }
            let edit: EventEdit = EventEdit(
                event, to: try event.details(after: patch, zones: context.zones), occurrence: nil)
            return Effect(noticeCount: try noticeCount(of: edit, in: stored))
        }
    }

    /// - Parameter patch: `nil` for deleting it.
    package func effect(onSeries id: ID, of patch: SeriesInput?, until limit: ReadLimit = .none) async throws
        -> Effect
    {
        try await context.store.read(in: .lists, until: limit) { [now = context.clock.now] stored in
            var series: Series = try stored.series.find(id).found()
            let plan: SeriesPlan =
                try patch.map { try stored.plan(patching: &series, with: $0, zones: context.zones, at: now) }
                ?? SeriesPlan(dropping: stored.events.upcoming(in: id, at: now))
            return try Effect(
                noticeCount: plan.updated.map { try noticeCount(of: $0, in: stored) }.reduce(0, +),
                deletedCount: plan.deleted.count, detachedCount: plan.updated.count { $0.occurrence == nil })
        }
    }

    private func noticeCount(of edit: EventEdit, in stored: any ReadTransaction) throws -> Int {
        guard context.hasNotices, edit.event.attendance.onRecord > 0 else { return 0 }
        if edit.movesEvent { return try stored.participants.countWithEmail(in: edit.event.id) }
        var event: Event = edit.event
        event.edit(edit.details, zones: context.zones, at: context.clock.now)
        return try stored.promotions(in: &event, at: context.clock.now).count { $0.details.email != nil }
    }
}

import Domain
import FrontdeskStorage

/// What a change would do to dates and people, worked out from its plan without carrying that out.
package struct Previews: Sendable {

    private let context: UseCaseContext

    package init(context: UseCaseContext) { self.context = context }

    /// - Parameter patch: `nil` for cancelling it.
    package func effect(onEvent id: ID, of patch: EventInput?, until limit: ReadLimit = .none) async throws
        -> Effect
    {
        try await forecast(until: limit) { stored, forecast in
            let zones = context.zones
            let now = forecast.now
            let event = try stored.events.find(id).found()
            let plan =
                try patch.map {
                    try stored.plan(
                        stored.edit(of: event, by: $0, zones: zones, at: now), notifying: true, zones: zones,
                        at: now)
                } ?? BookingPlan(cancelling: event, reason: nil, notifying: event.cancellation == nil)
            try forecast.add(plan)
            try forecast.findClashes(of: plan.event.cancellation == nil ? [plan.event.details] : []) {
                $0.id == id
            }

            guard plan.event.isInCourse,
                let series = try event.occurrence.flatMap({ try stored.series.find($0.seriesID) }),
                let zone = zones[series.details.template.timeZone]
            else { return }
            var dates = try stored.dates(
                stored.events.dates(of: series.id).map { $0.id == id ? plan.event : $0 }, at: now)
            dates.lost = plan.lostEvent
            try forecast.addWithClashes(
                SeriesPlan(for: series, in: zone, dates, closures: stored.closures.all(), at: now))
        }
    }

    /// - Parameter patch: `nil` for deleting it.
    package func effect(
        onSeries id: ID, of patch: SeriesInput?, from day: Day? = nil, until limit: ReadLimit = .none
    )
        async throws -> Effect
    {
        try await forecast(until: limit) { stored, forecast in
            let series = try stored.series.find(id).found()
            guard let patch else {
                try forecast.add(
                    SeriesPlan(deleting: series, stored.dates(of: series, at: forecast.now)))
                return
            }
            let changes = try stored.changes(
                patching: series, from: day, with: patch, zones: context.zones, at: forecast.now,
                newMetadata: forecast.newMetadata)
            var dates: [Event] = []
            for change in changes { dates = try forecast.add(change.plan) }
            try forecast.findClashes(of: dates.map(\.details)) { $0.occurrence?.seriesID == id }
        }
    }

    package func effect(of input: ClosureInput, until limit: ReadLimit = .none) async throws -> Effect {
        let details = try input.validated()
        return try await forecast(until: limit) { stored, forecast in
            let closure = Closure(metadata: forecast.newMetadata(), details: details)
            for change in try stored.changes(
                replacing: nil, with: closure, zones: context.zones, at: forecast.now)
            {
                try forecast.addWithClashes(change.plan)
            }
        }
    }

    /// The event as it would be saved, and what it would clash with.
    package func validate(_ input: EventInput, until limit: ReadLimit = .none) async throws
        -> (details: Event.Details, clashes: [Event])
    {
        let details = try input.validated(zones: context.zones, questions: context.questions).details
        return (details, try await forecast(until: limit) { try $1.findClashes(of: [details]) }.clashes)
    }

    /// The series as it would be saved, its first starts, past ones too, and what its coming dates would clash with.
    package func validate(_ input: SeriesInput, startCount: Int, until limit: ReadLimit = .none) async throws
        -> (details: Series.Details, starts: [Instant], clashes: [Event])
    {
        let (details, zone) = try input.validated(zones: context.zones)
        return try await context.store.read(in: .lists, until: limit) { stored in
            let forecast = Forecast(in: stored, context)
            let closures = try stored.closures.all()
            let series = Series(metadata: forecast.newMetadata(), details: details)
            let plan = SeriesPlan(
                for: series, in: zone, SeriesPlan.Dates(), closures: closures, at: forecast.now)
            try forecast.findClashes(of: plan.created.map(\.details))
            let starts = details.dates(in: zone, avoiding: closures, limit: startCount).map(\.startDate)
            return (details, starts, forecast.effect.clashes)
        }
    }

    private func forecast(
        until limit: ReadLimit, _ body: @escaping @Sendable (Transaction, Forecast) throws -> Void
    )
        async throws -> Effect
    {
        try await context.store.read(in: .lists, until: limit) { stored in
            let forecast = Forecast(in: stored, context)
            try body(stored, forecast)
            return forecast.effect
        }
    }
}

import Domain
import FrontdeskStorage

/// Carries out, in one write, what has been planned for series.
struct SeriesWriter {
    private let records: Records
    private let notifying: Bool

    init(_ records: Records, notifying: Bool = true) {
        self.records = records
        self.notifying = notifying
    }

    func create(_ series: Series, in zone: Zone, closures: [Closure]) throws {
        let plan = SeriesPlan(for: series, in: zone, SeriesPlan.Dates(), closures: closures, at: records.now)
        try carryOut([SeriesChange(old: nil, plan: plan)])
    }

    /// Saves each series with its dates, and returns them as they are saved.
    /// - Parameter editedID: That series gets a new version even if nothing in it differs.
    @discardableResult
    func carryOut(_ changes: [SeriesChange], editedID: ID? = nil) throws -> [Series] {
        let isLarge = Self.isLarge(changes.map(\.plan))
        return try changes.map { change in
            var series = change.plan.series
            if let old = change.old {
                if series != old || series.id == editedID { series = try records.update(old, to: series) }
            } else {
                try records.create(series)
            }
            try changeDates(by: change.plan, deferring: isLarge)
            return series
        }
    }

    func delete(_ series: Series) throws {
        try records.delete([series])
        let plan = try SeriesPlan(deleting: series, records.stored.dates(of: series, at: records.now))
        try changeDates(by: plan, deferring: Self.isLarge([plan]))
    }

    /// Makes a series' dates agree with it again. One whose zone the system lacks stays as it is, until a start that
    /// has the zone.
    /// - Parameter lost: A date that has just been cancelled or deleted. A deleted one's day is not made again.
    func refresh(_ id: ID, losing lost: Event? = nil, isDeleted: Bool = false) throws {
        guard let old = try records.stored.series.find(id) else {
            return try records.stored.deleteJob(.series, for: id)
        }
        var series = old
        if isDeleted, let lost { series.details.remove(lost, at: records.now) }
        guard let zone = records.zones[series.details.template.timeZone] else {
            if series != old { try records.update(old, to: series) }
            return try records.stored.deleteJob(.series, for: id)
        }
        series.details.retime(in: zone)
        var dates = try records.stored.dates(of: series, at: records.now)
        dates.lost = lost?.cancellation == nil ? lost : nil
        let plan = try SeriesPlan(
            for: series, in: zone, dates, closures: records.stored.closures.all(), at: records.now)
        try carryOut([SeriesChange(old: old, plan: plan)])
    }

    /// Whether their notices are too many for this write.
    private static func isLarge(_ plans: [SeriesPlan]) -> Bool {
        plans.lazy.flatMap(\.updated).reduce(0) { $0 + $1.event.attendance.onRecord } > Notifier.firstStepSize
    }

    private func changeDates(by plan: SeriesPlan, deferring: Bool) throws {
        let writer = PlanWriter(records)
        try records.delete(plan.deleted)
        for edit in plan.updated {
            try writer.write(
                records.stored.plan(edit, notifying: notifying, zones: records.zones, at: records.now),
                deferring: deferring)
        }
        for (event, parties) in try records.stored.newDates(
            of: plan, zones: records.zones, newMetadata: records.newMetadata)
        {
            for party in parties { try records.create(party) }
            try records.create(event)
            if notifying {
                try Notifier(records).broadcast(.bookingConfirmed, about: event, deferring: deferring)
            }
        }
        if plan.series.details.isCourse { try writer.promote(inCourse: plan.series.id, .broadcast) }
        try records.schedule(.series, for: plan.series.id, at: plan.extendsAt)
    }
}

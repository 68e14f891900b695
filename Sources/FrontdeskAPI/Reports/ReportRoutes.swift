import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func addReports(
        of events: Events, clock: any WallClock, zones: @escaping @Sendable () -> Zones
    ) {
        add(
            .get, "/reports/attendance", needs: .scope(.readEvents),
            query: { Query(&$0, zones(), at: clock.now) }
        ) { context, query in
            try await context.list(query.paging, as: .attendance) { _, limit in
                var page = Page<AttendanceReport.Group>()
                page.items = try await events.report(
                    by: query.grouping, in: query.window, zone: query.zone, until: limit
                ).groups
                return page
            } write: { json, group in
                json.object { json in
                    json.member("key", group.key)
                    json.member("eventCount", group.eventCount)
                    json.member("capacity", group.capacity)
                    json.member("bookedCount", group.bookedCount)
                    json.member("checkedInCount", group.turnout.checkedIn)
                    json.member("waitingCount", group.turnout.waiting)
                    json.member("lateCount", group.turnout.late)
                    json.member("noShowCount", group.turnout.noShows)
                    json.member("fillRate", group.fillRate)
                }
            }
        }
    }
}

private struct Query {
    let grouping: AttendanceReport.Grouping
    let window: DateWindow
    let zone: Zone
    let paging: Paging

    init(_ query: inout FieldReader, _ zones: Zones, at now: Instant) {
        let zone = query.zone(among: zones)
        grouping = query.choice("by") ?? .title
        window = DateWindow(
            from: query.bound("from", in: zone, at: now)?.instant,
            before: query.bound("before", in: zone, at: now)?.instant)
        self.zone = zone ?? .utc
        paging = Paging(whole: &query)
    }
}

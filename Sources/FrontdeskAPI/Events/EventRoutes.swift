import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWaiting
import FrontdeskWire

extension Routes {
    package mutating func add(_ events: Events, clock: any WallClock, zones: @escaping @Sendable () -> Zones)
    {
        add(.post, "/events", needs: .scope(.writeEvents), query: { $0.notifies() }) { context, notifies in
            func create() async throws -> Response {
                let input = EventInput(
                    try context.fields(creating: EventInput.readOnlyFields), takesParticipants: true)
                if !input.participants.isEmpty { try context.caller.require(.scope(.writeParticipants)) }
                let event = try await events.create(consume input, notifying: notifies, context.conditions())
                return context.created(event, at: clock.now)
            }
            return try await context.hasLargeBody ? context.limits.largeWrites.withPermit(create) : create()
        }
        add(.get, "/events", needs: .scope(.readEvents), query: { listing(&$0, zones(), at: clock.now) }) {
            context, query in
            if query.filter.guestID != nil { try context.caller.require(.scope(.readParticipants)) }
            let now = clock.now
            return try await context.list(query.paging, at: now) {
                try await events.list(query.filter, at: now, $0, until: $1)
            }
        }
        add(
            .get, "/events/next-available", needs: .scope(.readEvents),
            query: { EventFilter(&$0, zones: zones(), at: clock.now) }
        ) { context, filter in
            let now = clock.now
            return try await context.found(
                events.nextAvailable(filter, at: now, until: context.readLimit()), at: now)
        }
        add(.get, "/events/filters", needs: .scope(.readEvents)) { context in
            try await events.facets(until: context.readLimit()).response
        }

        add(.get, "/events/{id}", needs: .scope(.readEvents)) { context in
            try await context.found(events.find(context.id(of: .event)), at: clock.now)
        }
        add(.patch, "/events/{id}", needs: .scope(.writeEvents), query: { $0.notifies() }) {
            context, notifies in
            let fields = try await context.fields(patching: EventInput.readOnlyFields) {
                try await events.find(context.id(of: .event))
            }
            let input = EventInput(fields, takesParticipants: false)
            let event = try await events.patch(
                context.id(of: .event), input, notifying: notifies, context.conditions())
            return context.ok(event, at: clock.now)
        }
        add(.post, "/events/{id}/cancel", needs: .scope(.writeEvents), query: { $0.notifies() }) {
            context, notifies in
            let reason = try context.optionalBody { fields in
                let text = fields.text("reason").value
                return fields.validation.singleLine(text, "reason", limit: 500)
            }
            let event = try await events.cancel(
                context.id(of: .event), reason: reason, notifying: notifies, context.conditions())
            return context.ok(event, at: clock.now)
        }
        add(
            .delete, "/events/{id}", needs: .scope(.writeEvents),
            query: { (force: $0.isTrue("force"), notifies: $0.notifies()) }
        ) { context, query in
            if query.force { try context.caller.require(.scope(.writeParticipants)) }
            try await events.delete(
                context.id(of: .event), force: query.force, notifying: query.notifies, context.conditions())
            return .noContent
        }
    }
}

extension EventFacets {
    var response: Response {
        .json { json in
            json.object { json in
                json.member("tags", tags)
                json.member("hosts", hosts)
                json.member("locationNames", locationNames)
            }
        }
    }
}

extension EventFilter {
    /// What every search among events takes.
    init(_ query: inout FieldReader, zones: Zones, at now: Instant, takesEnd: Bool = false) {
        let zone = query.zone(among: zones)
        self.init(
            start: DateWindow(
                from: query.bound("from", in: zone, at: now)?.instant,
                before: query.bound("before", in: zone, at: now)?.instant))
        if takesEnd { endsAfter = query.bound("endsAfter", in: zone, at: now)?.instant }
        search = query.search(takesTags: true)
        host = query.word("host")
        seats = query.integer("seats", in: Participant.partySizes)
    }
}

extension FieldReader {
    /// Writes that never notify anyone take it too, but for imports, so that a script can put it on each.
    mutating func notifies() -> Bool { flag("notify").value ?? true }
}

private func listing(_ query: inout FieldReader, _ zones: Zones, at now: Instant) -> (
    filter: EventFilter, paging: Paging
) {
    var filter = EventFilter(&query, zones: zones, at: now, takesEnd: true)
    filter.isSelectable = query.flag("selectable").value
    filter.seriesID = query.id("seriesId")
    filter.guestID = query.id("guestId")
    let sort: Sort<EventFilter.SortKey>? = query.sort()
    filter.isLatestFirst = sort?.isDescending == true
    return (filter, Paging(&query, order: filter.isLatestFirst ? "latestEvents" : "events"))
}

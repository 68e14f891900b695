import Domain
import HTTP
import UseCases
import Waiting
import Wire

extension Routes {
    package mutating func add(_ events: Events, clock: any WallClock, zones: Zones) {
        add(.post, "/events", needs: .scope(.writeEvents)) { context in
            func create() async throws -> Response {
                let input = EventInput(try context.fields(), takesParticipants: true)
                if !input.participants.isEmpty { try context.caller.require(.scope(.writeParticipants)) }
                let event = try await events.create(consume input, context.conditions())
                return context.created(event, at: clock.now)
            }
            return try await context.hasLargeBody ? context.limits.largeEvents.withPermit(create) : create()
        }
        add(.get, "/events", needs: .scope(.readEvents), query: { listing(&$0, zones, at: clock.now) }) {
            context, query in
            let now = clock.now
            return try await context.list(query.paging, at: now) {
                try await events.list(query.filter, at: now, $0, until: $1)
            }
        }
        add(
            .get, "/events/next-available", needs: .scope(.readEvents),
            query: { startWindow(&$0, zones, at: clock.now) }
        ) {
            context, window in
            let now = clock.now
            return try await context.found(events.nextAvailable(in: window, at: now), at: now)
        }
        add(.get, "/events/{id}", needs: .scope(.readEvents)) { context in
            try await context.found(events.find(context.id(of: .event)), at: clock.now)
        }
        add(.patch, "/events/{id}", needs: .scope(.writeEvents)) { context in
            let input = EventInput(try context.fields(), takesParticipants: false)
            return try await context.ok(
                events.patch(context.id(of: .event), input, context.conditions()), at: clock.now)
        }
        add(.delete, "/events/{id}", needs: .scope(.writeEvents), query: { $0.flag("force").value ?? false })
        {
            context, force in
            if force { try context.caller.require(.scope(.writeParticipants)) }
            try await events.delete(context.id(of: .event), force: force, context.conditions())
            return .noContent
        }
    }

    package mutating func add(_ bookings: Bookings, clock: any WallClock, zones: Zones) {
        add(
            .post, "/events/next-available/participants", needs: .scope(.writeParticipants),
            query: { startWindow(&$0, zones, at: clock.now) }
        ) {
            context, window in
            let input = ParticipantInput(try context.fields())
            return try await context.created(
                bookings.bookNextAvailable(in: window, input, context.conditions()), at: clock.now)
        }
        add(.post, "/events/{id}/participants", needs: .scope(.writeParticipants)) { context in
            let input = ParticipantInput(try context.fields())
            return try await context.created(
                bookings.book(context.id(of: .event), input, context.conditions()), at: clock.now)
        }
        add(
            .get, "/events/{id}/participants", needs: .scope(.readParticipants),
            query: { Paging(&$0, order: "participants") }
        ) {
            context, paging in
            try await context.list(paging, at: clock.now) {
                try await bookings.list(in: context.id(of: .event), $0, until: $1)
            }
        }
        add(.get, "/events/{id}/participants/{participantId}", needs: .scope(.readParticipants)) { context in
            try await context.found(
                bookings.find(context.id(of: .participant, at: 1), in: context.id(of: .event)), at: clock.now)
        }
        add(.delete, "/events/{id}/participants/{participantId}", needs: .scope(.writeParticipants)) {
            context in
            try await bookings.cancel(
                context.id(of: .participant, at: 1), in: context.id(of: .event), context.conditions())
            return .noContent
        }
    }
}

private func startWindow(_ query: inout FieldReader, _ zones: Zones, at now: Instant) -> DateWindow {
    let bounds = query.bounds(from: "from", before: "before", zones: zones, at: now)
    return DateWindow(from: bounds.from?.instant, before: bounds.before?.instant)
}

private func listing(_ query: inout FieldReader, _ zones: Zones, at now: Instant) -> (
    filter: EventFilter, paging: Paging
) {
    let filter = EventFilter(
        start: startWindow(&query, zones, at: now), isSelectable: query.flag("selectable").value,
        seriesID: query.id("seriesId"))
    return (filter, Paging(&query, order: "events"))
}

import Domain
import HTTP
import UseCases
import Waiting
import Wire

extension Routes {
    package mutating func add(_ events: Events, clock: any WallClock) {
        add(.post, "/events", needs: .ownerToken) { context in
            func create() async throws -> Response {
                let event = try await events.create(
                    EventInput(context.fields(), takesParticipants: true), context.conditions())
                return context.created(event, at: clock.now)
            }
            return try await context.hasLargeBody ? context.limits.largeEvents.withPermit(create) : create()
        }
        add(.get, "/events", needs: .ownerToken, query: listing) { context, query in
            let now = clock.now
            return try await context.list(query.paging, at: now) {
                try await events.list(query.filter, at: now, $0, until: $1)
            }
        }
        add(.get, "/events/next-available", needs: .ownerToken, query: startWindow) { context, window in
            let now = clock.now
            return try await context.found(events.nextAvailable(in: window, at: now), at: now)
        }
        add(.get, "/events/{id}", needs: .ownerToken) { context in
            try await context.found(events.find(context.id(of: .event)), at: clock.now)
        }
        add(.patch, "/events/{id}", needs: .ownerToken) { context in
            let input = EventInput(try context.fields(), takesParticipants: false)
            return try await context.ok(
                events.patch(context.id(of: .event), input, context.conditions()), at: clock.now)
        }
        add(.delete, "/events/{id}", needs: .ownerToken, query: { $0.flag("force").value ?? false }) {
            context, force in
            try await events.delete(context.id(of: .event), force: force, context.conditions())
            return .noContent
        }
    }

    package mutating func add(_ bookings: Bookings, clock: any WallClock) {
        add(.post, "/events/next-available/participants", needs: .ownerToken, query: startWindow) {
            context, window in
            let input = ParticipantInput(try context.fields())
            return try await context.created(
                bookings.bookNextAvailable(in: window, input, context.conditions()), at: clock.now)
        }
        add(.post, "/events/{id}/participants", needs: .ownerToken) { context in
            let input = ParticipantInput(try context.fields())
            return try await context.created(
                bookings.book(context.id(of: .event), input, context.conditions()), at: clock.now)
        }
        add(
            .get, "/events/{id}/participants", needs: .ownerToken,
            query: { Paging(&$0, order: "participants") }
        ) {
            context, paging in
            try await context.list(paging, at: clock.now) {
                try await bookings.list(in: context.id(of: .event), $0, until: $1)
            }
        }
        add(.get, "/events/{id}/participants/{participantId}", needs: .ownerToken) { context in
            try await context.found(
                bookings.find(context.id(of: .participant, at: 1), in: context.id(of: .event)), at: clock.now)
        }
        add(.delete, "/events/{id}/participants/{participantId}", needs: .ownerToken) { context in
            try await bookings.cancel(
                context.id(of: .participant, at: 1), in: context.id(of: .event), context.conditions())
            return .noContent
        }
    }
}

private func startWindow(_ query: inout FieldReader) -> DateWindow {
    query.window(from: "from", before: "before")
}

private func listing(_ query: inout FieldReader) -> (filter: EventFilter, paging: Paging) {
    (
        EventFilter(start: startWindow(&query), isSelectable: query.flag("selectable").value),
        Paging(&query, order: "events")
    )
}

import Domain
import HTTP

extension Routes {
    package mutating func add(_ events: Events, clock: any WallClock) {
        add(.post, "/events") { call in
            let input = EventInput(try call.fields(), takesParticipants: true)
            return try await call.created(events.create(input, call.conditions()), at: clock.now)
        }
        add(.get, "/events", query: listing) { call, query in
            let now = clock.now
            return try await call.list(
                await events.list(query.filter, at: now, query.paging.page), query.paging, at: now)
        }
        add(.get, "/events/next-available", query: startWindow) { call, window in
            let now = clock.now
            return try await call.found(events.nextAvailable(in: window, at: now), at: now)
        }
        add(.get, "/events/{id}") { call in
            try await call.found(events.find(call.id(of: .event)), at: clock.now)
        }
        add(.patch, "/events/{id}") { call in
            let input = EventInput(try call.fields(), takesParticipants: false)
            return try await call.ok(
                events.patch(call.id(of: .event), input, call.conditions()), at: clock.now)
        }
        add(.delete, "/events/{id}", query: { $0.flag("force").value ?? false }) { call, force in
            try await events.delete(call.id(of: .event), force: force, call.conditions())
            return .noContent
        }
    }

    package mutating func add(_ bookings: Bookings, clock: any WallClock) {
        add(.post, "/events/next-available/participants", query: startWindow) { call, window in
            let input = ParticipantInput(try call.fields())
            return try await call.created(
                bookings.bookNextAvailable(in: window, input, call.conditions()), at: clock.now)
        }
        add(.post, "/events/{id}/participants") { call in
            let input = ParticipantInput(try call.fields())
            return try await call.created(
                bookings.book(call.id(of: .event), input, call.conditions()), at: clock.now)
        }
        add(.get, "/events/{id}/participants", query: { Paging(&$0, order: "participants") }) {
            call, paging in
            try await call.list(
                await bookings.list(in: call.id(of: .event), paging.page), paging, at: clock.now)
        }
        add(.get, "/events/{id}/participants/{participantId}") { call in
            try await call.found(
                bookings.find(call.id(of: .participant, at: 1), in: call.id(of: .event)), at: clock.now)
        }
        add(.delete, "/events/{id}/participants/{participantId}") { call in
            try await bookings.cancel(
                call.id(of: .participant, at: 1), in: call.id(of: .event), call.conditions())
            return .noContent
        }
    }
}

private func startWindow(_ query: inout Fields) -> DateWindow { query.window(from: "from", before: "before") }

private func listing(_ query: inout Fields) -> (filter: EventFilter, paging: Paging) {
    (
        EventFilter(start: startWindow(&query), isSelectable: query.flag("selectable").value),
        Paging(&query, order: "events")
    )
}

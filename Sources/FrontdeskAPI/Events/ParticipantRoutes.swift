import Domain
import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(
        _ bookings: Bookings, clock: any WallClock, zones: @escaping @Sendable () -> Zones
    ) {
        @Sendable func book(
            _ choice: @autoclosure () throws -> EventChoice, isWalkIn: Bool = false, addsSeats: Bool = false,
            notifies: Bool, _ context: RequestContext
        ) async throws -> Response {
            if addsSeats { try context.caller.require(.scope(.writeEvents)) }
            let input = ParticipantInput(
                try context.fields(creating: ParticipantInput.readOnlyFields), isNew: true)
            let party = try await bookings.book(
                choice(), input, isWalkIn: isWalkIn, addingSeats: addsSeats, notifying: notifies,
                until: context.readLimit(),
                context.conditions())
            return context.created(party, at: clock.now)
        }
        let one = "/events/{id}/participants/{participantId}"

        add(
            .post, "/events/next-available/participants", needs: .scope(.writeParticipants),
            query: { (filter: EventFilter(&$0, zones: zones(), at: clock.now), notifies: $0.notifies()) }
        ) { context, query in
            try await book(.nextAvailable(query.filter), notifies: query.notifies, context)
        }
        add(
            .post, "/events/{id}/participants", needs: .scope(.writeParticipants),
            query: {
                (isWalkIn: $0.isTrue("walkIn"), addsSeats: $0.isTrue("addSeats"), notifies: $0.notifies())
            }
        ) { context, query in
            try await book(
                .event(context.id(of: .event)), isWalkIn: query.isWalkIn, addsSeats: query.addsSeats,
                notifies: query.notifies, context)
        }
        add(
            .get, "/events/{id}/participants", needs: .door(.readParticipants),
            query: {
                (
                    status: $0.choice("status") ?? Participant.Status.booked,
                    isFirstVisit: $0.flag("firstVisit").value, search: $0.search(takesTags: false),
                    paging: Paging(&$0, order: "participants")
                )
            }
        ) { context, query in
            var filter = ParticipantFilter(eventID: try context.id(of: .event), status: query.status)
            filter.search = query.search
            filter.isFirstVisit = query.isFirstVisit
            filter.isForTheDoor = !context.caller.allows(.readParticipants)
            return try await context.list(query.paging, at: clock.now) { [filter] in
                try await bookings.list(filter, $0, until: $1)
            }
        }
        add(.get, one, needs: .door(.readParticipants)) { context in
            try await context.found(
                bookings.find(context.id(of: .participant, at: 1), in: context.id(of: .event)), at: clock.now)
        }
        add(.patch, one, needs: .door(.writeParticipants), query: { $0.notifies() }) { context, notifies in
            let fields = try await context.fields(patching: ParticipantInput.readOnlyFields) {
                try await bookings.find(context.id(of: .participant, at: 1), in: context.id(of: .event))
            }
            let input = ParticipantInput(fields, isNew: false)
            let party = try await bookings.patch(
                context.id(of: .participant, at: 1), in: context.id(of: .event), input, notifying: notifies,
                onlyChecksIn: !context.caller.allows(.writeParticipants), context.conditions())
            return context.ok(party, at: clock.now)
        }
        add(.delete, one, needs: .scope(.writeParticipants), query: { $0.notifies() }) { context, notifies in
            try await bookings.delete(
                context.id(of: .participant, at: 1), in: context.id(of: .event), notifying: notifies,
                context.conditions())
            return .noContent
        }
        add(.get, "/participants", needs: .scope(.readParticipants), query: listing) { context, query in
            try await context.list(query.paging, at: clock.now) {
                try await bookings.list(query.filter, $0, until: $1)
            }
        }
        addActions(of: bookings, under: one, clock: clock)
    }

    private mutating func addActions(of bookings: Bookings, under one: String, clock: any WallClock) {
        add(.post, one + "/cancel", needs: .door(.writeParticipants), query: { $0.notifies() }) {
            context, notifies in
            var kind: BookingCancellation.Kind? = try context.optionalBody { $0.choice("kind") }
            // The door may record only a no-show.
            if !context.caller.allows(.writeParticipants) {
                guard kind ?? .noShow == .noShow else { throw Refusal.missingScope(.writeParticipants) }
                kind = .noShow
            }
            let cancellation = try await bookings.cancel(
                context.id(of: .participant, at: 1), in: context.id(of: .event), as: kind,
                notifying: notifies,
                context.conditions())
            return cancellation.map { context.ok($0, at: clock.now) } ?? .noContent
        }

        add(
            .post, one + "/seat", needs: .door(.writeParticipants),
            query: { (addsSeats: $0.isTrue("addSeats"), notifies: $0.notifies()) }
        ) { context, query in
            if query.addsSeats { try context.caller.require(.scope(.writeEvents)) }
            let party = try await bookings.seat(
                context.id(of: .participant, at: 1), in: context.id(of: .event), addingSeats: query.addsSeats,
                notifying: query.notifies,
                context.conditions())
            return context.ok(party, at: clock.now)
        }

        add(
            .post, one + "/move", needs: .scope(.writeParticipants),
            query: { (isWalkIn: $0.isTrue("walkIn"), notifies: $0.notifies()) }
        ) { context, query in
            let party = try await bookings.move(
                context.id(of: .participant, at: 1), in: context.id(of: .event),
                to: context.optionalBody { $0.moveTarget() }, isWalkIn: query.isWalkIn,
                notifying: query.notifies,
                context.conditions())
            return context.ok(party, at: clock.now)
        }

        add(.post, one + "/resend", needs: .scope(.writeParticipants)) { context in
            let party = try await bookings.resend(
                context.id(of: .participant, at: 1), in: context.id(of: .event), context.conditions())
            var response = context.ok(party, at: clock.now)
            response.status = 202
            return response
        }
    }
}

extension FieldReader {
    mutating func moveTarget() -> ID {
        let id = id("eventId")
        return required("eventId", id) ?? .min
    }
}

private func listing(_ query: inout FieldReader) -> (filter: ParticipantFilter, paging: Paging) {
    var filter = ParticipantFilter(email: query.spacelessWord("email"), status: query.choice("status"))
    filter.guestID = query.id("guestId")
    filter.seriesID = query.id("seriesId")
    filter.search = query.search(takesTags: false)
    return (filter, Paging(&query, order: "participants"))
}

import Domain
import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(
        _ bookings: Bookings, clock: any WallClock, zones: @escaping @Sendable () -> Zones
    ) {
        @Sendable func book(
            _ choice: @autoclosure () throws -> EventChoice, isWalkIn: Bool, notifies: Bool,
            _ context: RequestContext
        ) async throws -> Response {
            let input = ParticipantInput(
                try context.fields(creating: ParticipantInput.readOnlyFields), isNew: true)
            let party = try await bookings.book(
                choice(), input, isWalkIn: isWalkIn, notifying: notifies, until: context.readLimit(),
                context.conditions())
            return context.created(party, at: clock.now)
        }
        let one = "/events/{id}/participants/{participantId}"

        add(
            .post, "/events/next-available/participants", needs: .scope(.writeParticipants),
            query: { (filter: EventFilter(&$0, zones: zones(), at: clock.now), notifies: $0.notifies()) }
        ) { context, query in
            try await book(.nextAvailable(query.filter), isWalkIn: false, notifies: query.notifies, context)
        }
        add(
            .post, "/events/{id}/participants", needs: .scope(.writeParticipants),
            query: { (isWalkIn: $0.isTrue("walkIn"), notifies: $0.notifies()) }
        ) { context, query in
            try await book(
                .event(context.id(of: .event)), isWalkIn: query.isWalkIn, notifies: query.notifies, context)
        }
        add(
            .get, "/events/{id}/participants", needs: .door(.readParticipants),
            query: {
                (
                    status: $0.choice("status") ?? Participant.Status.booked,
                    search: $0.search(takesTags: false),
                    paging: Paging(&$0, order: "participants")
                )
            }
        ) { context, query in
            var filter = ParticipantFilter(eventID: try context.id(of: .event), status: query.status)
            filter.search = query.search
            filter.searchesAddresses = context.caller.allows(.readParticipants)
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
            try await bookings.cancel(
                context.id(of: .participant, at: 1), in: context.id(of: .event), notifying: notifies,
                context.conditions())
            return .noContent
        }
        add(.get, "/participants", needs: .scope(.readParticipants), query: listing) { context, query in
            try await context.list(query.paging, at: clock.now) {
                try await bookings.list(query.filter, $0, until: $1)
            }
        }
        addIgnoringQuery(.delete, "/participants", needs: .scope(.writeParticipants)) { context in
            // Erasing reaches messages and to-dos too.
            for scope in [Scope.writeMessages, .writeToDos] { try context.caller.require(.scope(scope)) }
            let email = try context.query { query in
                _ = query.notifies()
                let email = query.spacelessWord("email")
                return query.required("email", email) ?? ""
            }
            // What is no address may be stored all the same, since earlier rules took more.
            if try await !bookings.erase(email: email) {
                _ = try context.query { ($0.notifies(), $0.address("email")) }
            }
            return .noContent
        }
    }
}

private func listing(_ query: inout FieldReader) -> (filter: ParticipantFilter, paging: Paging) {
    var filter = ParticipantFilter(email: query.spacelessWord("email"), status: query.choice("status"))
    filter.search = query.search(takesTags: false)
    return (filter, Paging(&query, order: "participants"))
}

import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(_ guests: Guests, clock: any WallClock) {
        add(.post, "/guests", needs: .scope(.writeParticipants), query: { $0.notifies() }) { context, _ in
            let input = GuestInput(try context.fields(creating: GuestInput.readOnlyFields))
            return try await context.created(guests.create(input, context.conditions()), at: clock.now)
        }

        add(.get, "/guests", needs: .scope(.readParticipants), query: guestListing) { context, query in
            try await context.list(query.paging, at: clock.now) {
                try await guests.list(query.filter, $0, until: $1)
            }
        }

        add(.get, "/guests/{id}", needs: .scope(.readParticipants)) { context in
            try await context.found(guests.find(context.id(of: .guest)), at: clock.now)
        }

        add(.patch, "/guests/{id}", needs: .scope(.writeParticipants), query: { $0.notifies() }) {
            context, notifies in
            let id = try context.id(of: .guest)
            let fields = try await context.fields(patching: GuestInput.readOnlyFields) {
                try await guests.find(id)
            }
            return try await context.ok(
                guests.patch(id, GuestInput(fields), notifying: notifies, context.conditions()), at: clock.now
            )
        }

        add(.get, "/guests/{id}/export", needs: .scope(.readParticipants)) { context in
            for scope in [Scope.readMessages, .readToDos] { try context.caller.require(.scope(scope)) }
            let data = try await guests.personalData(of: context.id(of: .guest), until: context.readLimit())
            var response = Response(
                contentType: "application/json",
                bytes: data.document(
                    from: RenderContext(
                        baseURL: context.baseURL, now: clock.now, zones: context.zones, linkBase: nil)))
            response.add("Content-Disposition", "attachment; filename=\"guest-\(data.guest.id).json\"")
            return response.unstored
        }

        add(.delete, "/guests/{id}", needs: .scope(.writeParticipants), query: { $0.notifies() }) {
            context, _ in
            try context.requireScopesOfErasure()
            try await guests.erase(context.id(of: .guest), context.conditions())
            return .noContent
        }

        addIgnoringQuery(.delete, "/participants", needs: .scope(.writeParticipants)) { context in
            try context.requireScopesOfErasure()
            let email = try context.query { query in
                _ = query.notifies()
                let email = query.spacelessWord("email")
                return query.required("email", email) ?? ""
            }
            // What is no address may be stored all the same, since earlier rules took more.
            if try await !guests.erase(email: email) {
                _ = try context.query { ($0.notifies(), $0.address("email")) }
            }
            return .noContent
        }

        add(.get, "/cancellations", needs: .scope(.readParticipants), query: cancellationListing) {
            context, query in
            try await context.list(query.paging, at: clock.now) {
                try await guests.cancellations(query.filter, $0, until: $1)
            }
        }

        add(.get, "/cancellations/{id}", needs: .scope(.readParticipants)) { context in
            try await context.found(guests.cancellation(context.id(of: .cancellation)), at: clock.now)
        }

        add(.delete, "/cancellations/{id}", needs: .scope(.writeParticipants), query: { $0.notifies() }) {
            context, _ in
            try await guests.deleteCancellation(context.id(of: .cancellation), context.conditions())
            return .noContent
        }
    }
}

extension RequestContext {
    /// Erasing reaches messages and to-dos too.
    fileprivate func requireScopesOfErasure() throws {
        for scope in [Scope.writeMessages, .writeToDos] { try caller.require(.scope(scope)) }
    }
}

extension PersonalData {
    /// It is handed to the guest, and may be passed on, so it has none of her links.
    fileprivate func document(from rendering: RenderContext) -> [UInt8] {
        func list(_ name: StaticString, _ items: [some Representation], to json: inout JSONWriter) {
            json.name(name)
            json.array(items) { $1.write(to: &$0, from: rendering) }
        }
        let bytes = JSONWriter.object { json in
            json.name("guest")
            guest.write(to: &json, from: rendering)
            list("bookings", bookings, to: &json)
            list("cancellations", cancellations, to: &json)
            json.name("events")
            json.array(events) { json, event in
                json.object { json in
                    json.member("id", event.id)
                    json.member("title", event.details.title)
                    json.member("startDate", event.details.startDate)
                }
            }
            json.name("messages")
            json.array(messages) { json, entry in
                json.object { json in
                    entry.message.writeMembers(to: &json, from: rendering)
                    json.member("attempts", entry.attempts)
                }
            }
            list("todos", toDos, to: &json)
        }
        return Array(String(decoding: bytes, as: UTF8.self).maskingBookingLinks.utf8)
    }
}

private func guestListing(_ query: inout FieldReader) -> (filter: GuestFilter, paging: Paging) {
    var filter = GuestFilter(email: query.spacelessWord("email"))
    filter.search = query.search(takesTags: false)
    return (filter, Paging(&query, order: "guests"))
}

private func cancellationListing(_ query: inout FieldReader) -> (filter: CancellationFilter, paging: Paging) {
    let filter = CancellationFilter(
        eventID: query.id("eventId"), guestID: query.id("guestId"), kind: query.choice("kind"))
    return (filter, Paging(&query, order: "cancellations"))
}

import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskLanguages
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    /// These can be reached only while the settings let guests book.
    package mutating func add(
        _ selfService: SelfService, links: GuestLinks, limit: ClientLimit, clock: any WallClock,
        zones: @escaping @Sendable () -> Zones
    ) {
        let search: @Sendable (inout FieldReader) -> EventFilter = {
            EventFilter(&$0, zones: zones(), at: clock.now)
        }
        @Sendable func book(_ choice: @autoclosure () throws -> EventChoice, _ context: RequestContext)
            async throws -> Response
        {
            try limit.count(context)
            let input = context.newParty(fromGuest: try context.fields(creating: []))
            return try await context.created(
                selfService.book(choice(), input, until: context.readLimit(), context.conditions()),
                at: clock.now
            ).unstored
        }

        add(.get, "/public", needs: .guest) { .json($0.writePublicDesk) }
        add(
            .get, "/public/events", needs: .guest,
            query: { (search(&$0), Paging(&$0, order: "events", offersCSV: false)) }
        ) {
            context, query in
            var filter = query.0
            let now = clock.now
            filter.start.from = max(filter.start.from ?? .earliest, now + .milliseconds(1))
            let rendering = context.rendering(at: now)
            return try await context.list(query.1, as: nil) { [filter, now] in
                try await selfService.events(filter, at: now, $0, until: $1)
            } write: {
                PublicEvent($1).write(to: &$0, from: rendering)
            }
        }
        add(.get, "/public/events/next-available", needs: .guest, query: search) { context, filter in
            let now = clock.now
            return try await context.found(
                PublicEvent(selfService.nextAvailable(filter, at: now, until: context.readLimit())), at: now)
        }
        add(.get, "/public/events/filters", needs: .guest) { context in
            try await selfService.facets(until: context.readLimit()).response
        }

        add(.get, "/public/series/{id}", needs: .guest) { context in
            let now = clock.now
            let series = try await selfService.series(
                context.id(of: .series), at: now, until: context.readLimit())
            return .json { series.write(to: &$0, from: context.rendering(at: now)) }
        }

        add(
            .get, "/public/closures", needs: .guest,
            query: { Paging(&$0, order: "closures", offersCSV: false) }
        ) { context, paging in
            try await context.list(paging, as: nil, fetch: selfService.closures) { json, closure in
                json.object(closure.writeStoredDetails)
            }
        }

        add(.get, "/public/events/{id}", needs: .guest) { context in
            try await context.found(PublicEvent(selfService.event(context.id(of: .event))), at: clock.now)
        }
        add(.post, "/public/events/next-available/bookings", needs: .guest, query: search) {
            context, filter in
            try await book(.nextAvailable(filter), context)
        }
        add(.post, "/public/events/{id}/bookings", needs: .guest) { context in
            try await book(.event(context.id(of: .event)), context)
        }
        add(.get, "/public/bookings/{secret}", needs: .guest) { context in
            try await context.found(selfService.booking(context.secret()), at: clock.now).unstored
        }
        add(.patch, "/public/bookings/{secret}", needs: .guest) { context in
            try limit.count(context)
            let fields = try await context.fields(patching: ParticipantInput.readOnlyFieldsOfBooking) {
                try await selfService.booking(context.secret())
            }
            let input = ParticipantInput(fromGuest: fields, isNew: false)
            return try await context.ok(
                selfService.patch(context.secret(), input, context.conditions()), at: clock.now
            ).unstored
        }
        add(.delete, "/public/bookings/{secret}", needs: .guest) { context in
            try limit.count(context)
            try await selfService.cancel(context.secret(), context.conditions())
            return .noContent
        }
        add(.post, "/public/bookings/{secret}/move", needs: .guest) { context in
            try limit.count(context)
            let (targetID, answers) = try context.optionalBody { ($0.moveTarget(), $0.answers()) }
            return try await context.ok(
                selfService.move(context.secret(), to: targetID, adding: answers, context.conditions()),
                at: clock.now
            ).unstored
        }

        add(.post, "/public/guests/link", needs: .guest) { context in
            try limit.count(context)
            let email = try context.optionalBody { fields in
                let typed = fields.text("email").value
                let address = fields.validation.address(typed, "email")
                return fields.required("email", address) ?? ""
            }
            try await links.ask(for: email)
            return Response(status: 202)
        }

        add(.get, "/public/guests/{secret}", needs: .guest) { context in
            let page = try await links.page(context.guestLink(), until: context.readLimit())
            return Response.json { page.write(to: &$0, from: context.rendering(at: clock.now)) }.unstored
        }

        add(.get, "/public/bookings/{secret}/calendar.ics", needs: .guest) { context in
            let booking = try await selfService.booking(context.secret())
            let entry = CalendarEntry(
                booking, deskName: context.desk.settings.deskName, linkBase: context.access.linkBase)
            return Response(contentType: Response.calendarType, bytes: Array(entry.file.utf8)).unstored
        }
        add(.get, "/public/calendar.ics", needs: .guest, query: { $0.tags() }) { context, tags in
            try await context.feed(selfService.feed(tags: tags))
        }

    }
}

extension RequestContext {
    func newParty(fromGuest fields: FieldReader) -> ParticipantInput {
        var input = ParticipantInput(fromGuest: fields, isNew: true)
        input.assumedLanguage = request.language(among: Language.builtIn) ?? desk.settings.language
        return input
    }

    func guestLink() throws(Refusal) -> GuestLink {
        guard let link = parameters.first.flatMap(GuestLink.init) else { throw .notFound(.guest) }
        return link
    }

    func secret() throws(Refusal) -> BookingSecret {
        guard let secret = parameters.first.flatMap(BookingSecret.init) else { throw .notFound(.participant) }
        return secret
    }
}

extension Response {
    /// For a reply that holds a secret, which may be read on a shared device.
    var unstored: Response {
        var response = self
        response.cacheControl = "no-store"
        return response
    }
}

import Domain
import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(_ enrolments: Enrolments, limit: ClientLimit, clock: any WallClock) {
        @Sendable func enrol(by booker: Booker, _ context: RequestContext) async throws -> Response {
            var fields = try context.fields(creating: booker == .guest ? [] : ParticipantInput.readOnlyFields)
            let count = fields.integer("count").value
            let from = fields.instant("from", in: context.zones.desk).value
            let input =
                booker == .guest
                ? context.newParty(fromGuest: fields) : ParticipantInput(fields, isNew: true)
            let enrolment = try await enrolments.enrol(
                input, in: context.id(of: .series), count: count, from: from, by: booker, context.conditions()
            )
            return context.created(ShownEnrolment(enrolment, isForGuest: booker == .guest), at: clock.now)
                .unstored
        }

        add(.post, "/series/{id}/participants", needs: .scope(.writeParticipants), query: { $0.notifies() }) {
            context, notifies in
            try await enrol(by: .staff(notifies: notifies), context)
        }

        add(.get, "/enrolments/{id}", needs: .scope(.readParticipants)) { context in
            let enrolment = try await enrolments.find(
                .id(context.id(of: .participant)), until: context.readLimit())
            return try context.found(ShownEnrolment(enrolment, isForGuest: false), at: clock.now)
        }

        add(.delete, "/enrolments/{id}", needs: .scope(.writeParticipants), query: { $0.notifies() }) {
            context, notifies in
            try await enrolments.leave(
                .id(context.id(of: .participant)), by: .staff(notifies: notifies), context.conditions())
            return .noContent
        }

        add(.post, "/public/series/{id}/bookings", needs: .guest) { context in
            try limit.count(context)
            return try await enrol(by: .guest, context)
        }

        add(.get, "/public/enrolments/{secret}", needs: .guest) { context in
            let enrolment = try await enrolments.find(.secret(context.secret()), until: context.readLimit())
            return try context.found(ShownEnrolment(enrolment, isForGuest: true), at: clock.now).unstored
        }

        add(.delete, "/public/enrolments/{secret}", needs: .guest) { context in
            try limit.count(context)
            try await enrolments.leave(.secret(context.secret()), by: .guest, context.conditions())
            return .noContent
        }
    }
}

import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    /// A preview takes a patch, or a flag that asks about ending the resource instead.
    package mutating func add(_ previews: Previews, of events: Events, and seriesEditor: SeriesEditor) {
        add(.post, "/events/{id}/preview", needs: .scope(.writeEvents)) { context in
            let id = try context.id(of: .event)
            var fields = try await context.fields(patching: EventInput.readOnlyFields) {
                try await events.find(id)
            }
            let cancels = fields.isTrue("cancel")
            let patch = EventInput(fields, takesParticipants: false)
            try patch.validation.requireValid()
            let effect = try await previews.effect(
                onEvent: id, of: cancels ? nil : patch, until: context.readLimit())
            return effect.response
        }
        add(.post, "/series/{id}/preview", needs: .scope(.writeEvents), query: { $0.day("from").value }) {
            context, day in
            let id = try context.id(of: .series)
            var fields = try await context.fields(patching: SeriesInput.readOnlyFields) {
                try await seriesEditor.find(id)
            }
            let deletes = fields.isTrue("delete")
            let patch = SeriesInput(fields)
            try patch.event.validation.requireValid()
            let effect = try await previews.effect(
                onSeries: id, of: deletes ? nil : patch, from: day, until: context.readLimit())
            return effect.response
        }

        add(.post, "/closures/preview", needs: .scope(.writeEvents)) { context in
            let input = ClosureInput(try context.fields(creating: ClosureInput.readOnlyFields))
            return try await previews.effect(of: input, until: context.readLimit()).response
        }

        add(.post, "/events/validate", needs: .scope(.writeEvents)) { context in
            let input = EventInput(
                try context.fields(creating: EventInput.readOnlyFields), takesParticipants: true)
            let (details, clashes) = try await previews.validate(input, until: context.readLimit())
            return .json { json in
                json.object { json in
                    details.writeMembers(to: &json, zones: context.zones)
                    json.member(clashes: clashes)
                }
            }
        }

        add(
            .post, "/series/validate", needs: .scope(.writeEvents),
            query: { $0.integer("limit", in: PageRequest.limits) }
        ) { context, limit in
            let (details, starts, clashes) = try await previews.validate(
                SeriesInput(context.fields(creating: SeriesInput.readOnlyFields)), startCount: limit ?? 10,
                until: context.readLimit())
            return .json { json in
                json.object { json in
                    details.writeMembers(to: &json, zones: context.zones)
                    json.member("occurrences", starts.map(\.description))
                    json.member(clashes: clashes)
                }
            }
        }
    }
}

extension Effect {
    fileprivate var response: Response {
        .json { json in
            json.object { json in
                json.member("noticeCount", noticeCount)
                json.member("recipientCount", recipientCount)
                json.member("deletedCount", deletedCount)
                json.member("detachedCount", detachedCount)
                json.name("dates")
                json.array(dates) { json, date in
                    json.object { json in
                        json.member("eventId", optional: date.eventID)
                        json.member("title", date.event.details.title)
                        json.member("startDate", date.event.details.startDate)
                        json.member("action", date.action.rawValue)
                        json.member("participantCount", date.event.attendance.seatCount)
                        json.member("waitingCount", date.event.attendance.waitingCount)
                        json.member("noticeCount", date.noticeCount)
                    }
                }
                json.member(clashes: clashes)
            }
        }
    }
}

extension JSONWriter {
    fileprivate mutating func member(clashes: [Event]) {
        name("clashes")
        array(clashes) { json, event in
            json.object { json in
                json.member("eventId", event.id)
                json.member("title", event.details.title)
                json.member("startDate", event.details.startDate)
                json.member("endDate", event.details.endDate)
                json.member("host", event.details.host)
                json.member("locationName", event.details.locationName)
            }
        }
    }
}

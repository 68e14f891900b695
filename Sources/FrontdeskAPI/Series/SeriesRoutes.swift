import Domain
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(_ seriesEditor: SeriesEditor, clock: any WallClock) {
        add(.post, "/series", needs: .scope(.writeEvents), query: { $0.notifies() }) { context, _ in
            try await context.created(
                seriesEditor.create(
                    SeriesInput(context.fields(creating: SeriesInput.readOnlyFields)), context.conditions()),
                at: clock.now)
        }
        add(.get, "/series", needs: .scope(.readEvents), query: { Paging(&$0, order: "series") }) {
            context, paging in
            try await context.list(paging, at: clock.now, fetch: seriesEditor.list)
        }
        add(
            .post, "/series/validate", needs: .scope(.writeEvents),
            query: { $0.integer("limit", in: PageRequest.limits) }
        ) { context, limit in
            let (details, starts) = try seriesEditor.validate(
                SeriesInput(context.fields(creating: SeriesInput.readOnlyFields)), limit: limit ?? 10)
            return .json { json in
                json.object { json in
                    details.writeMembers(to: &json, zones: context.zones)
                    json.member("occurrences", starts.map(\.description))
                }
            }
        }
        add(.get, "/series/{id}", needs: .scope(.readEvents)) { context in
            try await context.found(seriesEditor.find(context.id(of: .series)), at: clock.now)
        }
        add(.patch, "/series/{id}", needs: .scope(.writeEvents), query: { $0.notifies() }) {
            context, notifies in
            let input = try await SeriesInput(
                context.fields(patching: SeriesInput.readOnlyFields) {
                    try await seriesEditor.find(context.id(of: .series))
                })
            return try await context.ok(
                seriesEditor.patch(context.id(of: .series), input, notifying: notifies, context.conditions()),
                at: clock.now)
        }
        add(.delete, "/series/{id}", needs: .scope(.writeEvents), query: { $0.notifies() }) {
            context, notifies in
            try await seriesEditor.delete(context.id(of: .series), notifying: notifies, context.conditions())
            return .noContent
        }
    }
}

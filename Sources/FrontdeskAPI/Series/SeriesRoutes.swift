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

        add(.get, "/series/{id}", needs: .scope(.readEvents)) { context in
            try await context.found(seriesEditor.find(context.id(of: .series)), at: clock.now)
        }
        add(
            .patch, "/series/{id}", needs: .scope(.writeEvents),
            query: { (from: $0.day("from").value, notifies: $0.notifies()) }
        ) { context, query in
            let input = try await SeriesInput(
                context.fields(patching: SeriesInput.readOnlyFields) {
                    try await seriesEditor.find(context.id(of: .series))
                })
            return try await context.ok(
                seriesEditor.patch(
                    context.id(of: .series), input, from: query.from, notifying: query.notifies,
                    context.conditions()),
                at: clock.now)
        }
        add(.delete, "/series/{id}", needs: .scope(.writeEvents), query: { $0.notifies() }) {
            context, notifies in
            try await seriesEditor.delete(context.id(of: .series), notifying: notifies, context.conditions())
            return .noContent
        }
    }
}

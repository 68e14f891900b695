import Domain
import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(_ closures: Closures, clock: any WallClock) {
        add(.post, "/closures", needs: .scope(.writeEvents), query: { $0.notifies() }) { context, notifies in
            let input = ClosureInput(try context.fields(creating: ClosureInput.readOnlyFields))
            return try await context.created(
                closures.create(input, notifying: notifies, context.conditions()), at: clock.now)
        }

        add(.get, "/closures", needs: .scope(.readEvents), query: { Paging(&$0, order: "closures") }) {
            context, paging in
            try await context.list(paging, at: clock.now, fetch: closures.list)
        }

        add(.get, "/closures/{id}", needs: .scope(.readEvents)) { context in
            try await context.found(closures.find(context.id(of: .closure)), at: clock.now)
        }

        add(.patch, "/closures/{id}", needs: .scope(.writeEvents), query: { $0.notifies() }) {
            context, notifies in
            let id = try context.id(of: .closure)
            let fields = try await context.fields(patching: ClosureInput.readOnlyFields) {
                try await closures.find(id)
            }
            return try await context.ok(
                closures.patch(id, ClosureInput(fields), notifying: notifies, context.conditions()),
                at: clock.now)
        }

        add(.delete, "/closures/{id}", needs: .scope(.writeEvents), query: { $0.notifies() }) {
            context, notifies in
            try await closures.delete(context.id(of: .closure), notifying: notifies, context.conditions())
            return .noContent
        }
    }
}

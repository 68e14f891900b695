import Domain
import FrontdeskHTTP
import FrontdeskUseCases
import FrontdeskWire

extension Routes {
    package mutating func add(_ toDos: ToDos, clock: any WallClock, zones: @escaping @Sendable () -> Zones) {
        add(.post, "/todos", needs: .scope(.writeToDos), query: savesAnyway) { context, anyway in
            try await context.created(
                toDos.create(
                    ToDoInput(context.fields(creating: ToDoInput.readOnlyFields)), savingAnyway: anyway,
                    maySend: context.caller.allows(.writeMessages), context.conditions()),
                at: clock.now
            )
        }
        add(.get, "/todos", needs: .scope(.readToDos), query: { listing(&$0, zones(), at: clock.now) }) {
            context, query in
            try await context.list(query.paging, at: clock.now) {
                try await toDos.list(query.filter, $0, until: $1)
            }
        }
        add(.post, "/todos/validate", needs: .scope(.writeToDos)) { context in
            let details = try toDos.validate(ToDoInput(context.fields(creating: ToDoInput.readOnlyFields)))
            return .json { $0.object { details.writeMembers(to: &$0, zones: context.zones) } }
        }
        add(.get, "/todos/{id}", needs: .scope(.readToDos)) { context in
            try await context.found(toDos.find(context.id(of: .todo)), at: clock.now)
        }
        add(.patch, "/todos/{id}", needs: .scope(.writeToDos), query: savesAnyway) { context, anyway in
            let fields = try await context.fields(patching: ToDoInput.readOnlyFields) {
                try await toDos.find(context.id(of: .todo))
            }
            let toDo = try await toDos.patch(
                context.id(of: .todo), ToDoInput(fields), savingAnyway: anyway,
                maySend: context.caller.allows(.writeMessages), context.conditions()
            )
            return context.ok(toDo, at: clock.now)
        }
        add(.delete, "/todos/{id}", needs: .scope(.writeToDos)) { context in
            try await toDos.delete(context.id(of: .todo), context.conditions())
            return .noContent
        }
    }
}

private func savesAnyway(_ query: inout FieldReader) -> Bool { query.isTrue("saveAnyway") }

private func listing(_ query: inout FieldReader, _ zones: Zones, at now: Instant) -> (
    filter: ToDoFilter, paging: Paging
) {
    let zone = query.zone(among: zones)

    var filter = ToDoFilter(
        sort: query.sort() ?? Sort(.createdAt), isCompleted: query.flag("completed").value,
        dueFrom: query.bound("dueFrom", in: zone, at: now),
        dueBefore: query.bound("dueBefore", in: zone, at: now))
    filter.zone = zone ?? .utc
    filter.search = query.search(takesTags: true)
    filter.near = query.place("near")
    filter.withinMeters = query.meters("within")
    let hasDueDate = query.flag("hasDueDate").value
    filter.isUndated = hasDueDate == false
    if hasDueDate == true, !filter.hasDates { filter.dueFrom = FilterBound(.earliest) }
    if filter.near == nil, filter.withinMeters != nil {
        query.reject("near", .required, "is needed by within.")
    }
    // Generated clients send the default whether or not it was asked for.
    if filter.near != nil, filter.sort != Sort(.createdAt) {
        query.reject("sort", .invalid, "cannot go with near, which puts the nearest first.")
    }
    return (filter, Paging(&query, order: filter.near == nil ? filter.sort.name : "near"))
}

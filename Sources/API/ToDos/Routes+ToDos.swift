import Domain
import HTTP
import UseCases
import Wire

extension Routes {
    package mutating func add(_ toDos: ToDos, clock: any WallClock) {
        add(.post, "/todos", needs: .scope(.writeToDos), query: savesAnyway) { context, anyway in
            try await context.created(
                toDos.create(ToDoInput(context.fields()), savingAnyway: anyway, context.conditions()),
                at: clock.now
            )
        }
        add(.get, "/todos", needs: .scope(.readToDos), query: listing) { context, query in
            try await context.list(query.paging, at: clock.now) {
                try await toDos.list(query.filter, $0, until: $1)
            }
        }
        add(.post, "/todos/validate", needs: .scope(.writeToDos)) { context in
            let details = try ToDoInput(context.fields()).validated()
            return .json { $0.object(details.writeMembers) }
        }
        add(.get, "/todos/{id}", needs: .scope(.readToDos)) { context in
            try await context.found(toDos.find(context.id(of: .todo)), at: clock.now)
        }
        add(.patch, "/todos/{id}", needs: .scope(.writeToDos), query: savesAnyway) { context, anyway in
            let toDo = try await toDos.patch(
                context.id(of: .todo), ToDoInput(context.fields()), savingAnyway: anyway, context.conditions()
            )
            return context.ok(toDo, at: clock.now)
        }
        add(.delete, "/todos/{id}", needs: .scope(.writeToDos)) { context in
            try await toDos.delete(context.id(of: .todo), context.conditions())
            return .noContent
        }
    }
}

private func savesAnyway(_ query: inout FieldReader) -> Bool { query.flag("saveAnyway").value ?? false }

private func listing(_ query: inout FieldReader) -> (filter: ToDoFilter, paging: Paging) {
    let filter = ToDoFilter(
        sort: query.choice("sort") ?? .createdAt, isCompleted: query.flag("completed").value,
        due: query.window(from: "dueFrom", before: "dueBefore"))
    return (filter, Paging(&query, order: filter.sort.rawValue))
}

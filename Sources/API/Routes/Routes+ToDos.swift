import Domain
import HTTP

extension Routes {
    package mutating func add(_ toDos: ToDos, clock: any WallClock) {
        add(.post, "/todos", query: savesAnyway) { call, anyway in
            try await call.created(
                toDos.create(ToDoInput(call.fields()), savingAnyway: anyway, call.conditions()), at: clock.now
            )
        }
        add(.get, "/todos", query: listing) { call, query in
            try await call.list(
                await toDos.list(query.filter, query.paging.page), query.paging, at: clock.now)
        }
        add(.post, "/todos/validate") { call in
            let details = try ToDoInput(call.fields()).validated()
            return .json { $0.object(details.writeMembers) }
        }
        add(.get, "/todos/{id}") { call in
            try await call.found(toDos.find(call.id(of: .todo)), at: clock.now)
        }
        add(.patch, "/todos/{id}", query: savesAnyway) { call, anyway in
            let toDo = try await toDos.patch(
                call.id(of: .todo), ToDoInput(call.fields()), savingAnyway: anyway, call.conditions())
            return call.ok(toDo, at: clock.now)
        }
        add(.delete, "/todos/{id}") { call in
            try await toDos.delete(call.id(of: .todo), call.conditions())
            return .noContent
        }
    }
}

private func savesAnyway(_ query: inout Fields) -> Bool { query.flag("saveAnyway").value ?? false }

private func listing(_ query: inout Fields) -> (filter: ToDoFilter, paging: Paging) {
    let filter = ToDoFilter(
        sort: query.choice("sort") ?? .createdAt, isCompleted: query.flag("completed").value,
        due: query.window(from: "dueFrom", before: "dueBefore"))
    return (filter, Paging(&query, order: filter.sort.rawValue))
}

import Domain
import FrontdeskUseCases
import FrontdeskWaiting
import TestSupport
import Testing

@testable import FrontdeskStorage

@Suite(.timeLimit(.minutes(5))) struct LaneTests {
    let endless: SQL =
        "WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT 1 FROM up) SELECT count(*) AS count FROM up"

    @Test(arguments: StoreKind.lasting) func endlessListsDelayNothingElseAndStopAtTheirLimit(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let (started, isOver) = (Signal(), Signal())
            let lists = (0..<3).map { _ in
                Task {
                    try await store.read(until: ReadLimit { isOver.isClosed }) { stored in
                        started.fire()
                        return try (stored as? SQLTransaction)?.first(endless) { try $0.int("count") }
                    }
                }
            }
            await started.wait { started.mark == 2 }
            let desk = TestDesk(store: store)
            let toDo = try await desk.toDos.create(ToDoInput(title: "Milk"))
            #expect(try await store.lookUp { try $0.toDos.find(toDo.id) } == toDo)
            #expect(try await store.readChanges { try $0.changeLog.latest()?.change?.resourceID } == toDo.id)
            try await store.checkWritable(at: .noon)
            isOver.close()
            for list in lists {
                let error = await #expect(throws: StoreError.self) { try await list.value }
                #expect(error?.kind == .tooSlow)
            }
            #expect(started.mark == 2)
            #expect(try await desk.toDos.list(ToDoFilter(), PageRequest()).items == [toDo])
        }
    }

    @Test(arguments: StoreKind.all) func pastTheQueryTimeoutOnlyListsAreRefused(kind: StoreKind) async throws
    {
        try await TestService.run(on: kind, configure: { $0.queryTimeout = .microseconds(-1) }) { desk in
            let path = try await desk.call.create("/todos", "title=Milk")
            let refusal = try await desk.call("GET /todos")
            #expect(refusal.problem == "503 query_too_slow")
            #expect(refusal.headers["retry-after"] == "1")
            #expect(try await desk.call("GET \(path)").status == 200)
        }
    }
}

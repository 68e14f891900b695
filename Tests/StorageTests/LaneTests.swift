import Domain
import FrontdeskUseCases
import FrontdeskWaiting
import FrontdeskWire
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
                    try await store.read(in: .lists, until: ReadLimit { isOver.isClosed }) { stored in
                        started.fire()
                        return try stored.first(endless) { try $0.int("count") }
                    }
                }
            }
            await started.wait { started.mark == 2 }
            let desk = TestDesk(store: store)
            let toDo = try await desk.toDos.create(ToDoInput(title: "Milk"))
            #expect(try await store.read(in: .lookups) { try $0.toDos.find(toDo.id) } == toDo)
            #expect(
                try await store.read(in: .changes) { try $0.changeLog.latest()?.change?.resourceID }
                    == toDo.id)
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

    @Test(arguments: StoreKind.lasting) func aGuestsSearchDelaysNeitherStaffNorABooking(kind: StoreKind)
        async throws
    {
        try await kind.withStore { store in
            let desk = TestDesk(store: store)
            let event = try await desk.events.create(
                EventInput(
                    "title=Yoga&startDate=2031-04-01T09:00Z&capacity=9&isPublic=true",
                    takesParticipants: false))
            let guest = ParticipantInput(name: "A", email: "a@example.com")
            var yoga = EventFilter()
            yoga.search = Search(text: "yoga")
            let (started, isOver) = (Signal(), Signal())
            let endlessSearch = Task {
                try await store.read(in: .guests, until: ReadLimit { isOver.isClosed }) { stored in
                    started.fire()
                    return try stored.first(endless) { try $0.int("count") }
                }
            }
            await started.wait { started.mark == 1 }
            let searchingBooking = Task { [yoga] in
                try await desk.selfService.book(.nextAvailable(yoga), guest)
            }

            #expect(try await desk.events.list(yoga, at: .noon, PageRequest()).items == [event])
            _ = try await desk.selfService.book(.event(event.id), guest)
            _ = try await desk.selfService.book(.nextAvailable(EventFilter()), guest)
            #expect(try await desk.events.find(event.id).attendance.seatCount == 2)

            isOver.close()
            _ = await endlessSearch.result
            #expect(try await searchingBooking.value.event.attendance.seatCount == 3)
        }
    }

    @Test(arguments: StoreKind.all) func aRushOfSearchingBookingsFillsTheEventsInOrder(kind: StoreKind)
        async throws
    {
        try await TestService.run(on: kind) { desk in
            for day in 10..<30 {
                try await desk.call.create("/events", "title=Yoga&startDate=2031-04-\(day)T09:00Z&capacity=1")
            }
            let statuses = try await concurrently(18) { _ in
                try await desk.call("POST /events/next-available/participants?q=yoga", "name=A").status
            }
            #expect(Set(statuses) == [201])
            #expect(
                try await desk.call.all("/events").each("seatsLeft") == Array(repeating: "0", count: 18) + [
                    "1", "1",
                ])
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

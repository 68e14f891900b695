import Domain
import FrontdeskClient
import FrontdeskJSON
import TestSupport
import Testing

struct ToDoTests {
    @Test(arguments: StoreKind.all) func eachFieldIsSavedAndAFetchedToDoCanBeSentBack(store: StoreKind)
        async throws
    {
        try await TestService.run(on: store) { desk in
            let path = try await desk.call.create(
                "/todos",
                #"{"title":"Fish","description":"Cod","dueDate":"2031-03-09","locationName":"Market","address":"1 Harbour Road"}"#
            )
            let saved = try await desk.call("GET \(path.uppercased().replacing("TODOS", with: "todos"))/")
            let expected = """
                {"id":"\(path.dropFirst(7))","url":"http://localhost:\(desk.call.port)\(path)","title":"Fish","description":"Cod",\
                "dueDate":"2031-03-09T00:00:00Z","isAllDay":true,"locationName":"Market","address":"1 Harbour Road",\
                "coordinate":{"latitude":53.5,"longitude":9.9},"completed":false,"order":null,\
                "createdAt":"2031-03-04T12:00:00Z","updatedAt":"2031-03-04T12:00:00Z"}
                """
            #expect(try saved.json.holds(JSON(expected)))
            #expect(try await desk.call("PATCH \(path)", saved.body).body == saved.body)
            #expect(
                try await desk.call("POST /todos", #"{"title":"Milk","address":""}"#)["coordinate"] == "null")
            #expect(
                try await desk.call("POST /todos/validate", #"{"title":" A ","address":"B"}"#)["title"] == "A"
            )
            #expect(desk.geocoder.lookups == ["1 Harbour Road"])
        }
    }

    @Test(arguments: StoreKind.all) func anAddressThatIsNotFoundSavesNothingUntilSavedAnyway(store: StoreKind)
        async throws
    {
        try await TestService.run(on: store) { desk in
            let refusal = try await desk.call("POST /todos", "title=Milk&address=Nowhere")
            #expect(
                refusal.problem == "422 address_not_found" && refusal["detail"].contains("?saveAnyway=true"))
            desk.geocoder.set(mode: .fail)
            #expect(
                try await desk.call("POST /todos", "title=Milk&address=Nowhere").problem
                    == "503 geocoder_unavailable")
            #expect(try await desk.call("GET /todos").body == "[]")
            try await desk.call.create("/todos?save_anyway=true", "title=Milk&address=Nowhere")
            #expect(try await desk.call.all("/todos").each("coordinate") == ["null"])
        }
    }

    @Test(arguments: StoreKind.all) func badInputNamesEveryFieldAndChangesNothing(store: StoreKind)
        async throws
    {
        try await TestService.run(on: store) { desk in
            let path = try await desk.call.create("/todos", "title=Milk")
            let before = try await desk.call("GET /todos").body
            for line in ["POST /todos", "POST /todos/validate", "PATCH \(path)"] {
                let reply = try await desk.call(
                    line, #"{"title":null,"dueDate":"2031-02-30","completed":true,"colour":1}"#)
                #expect(
                    reply.problem == "422 validation_failed"
                        && reply.headers["content-type"] == "application/problem+json")
                #expect(reply.faults == ["colour:unknown_field", "dueDate:invalid", "title:required"])
            }
            let broken = try await desk.call("POST /todos", "{\n\"title\": }")
            #expect([broken.problem, broken["line"], broken["column"]] == ["400 invalid_json", "2", "10"])
            #expect(
                try await desk.call("GET /todos?limit=0&sort=x&cursor=y&_=1").faults == [
                    "cursor:invalid", "limit:out_of_range", "sort:invalid",
                ])
            #expect(try await desk.call("DELETE \(path)?force=true").problem == "400 invalid_query")
            #expect(try await desk.call("GET /todos").body == before)
        }
    }

    @Test(arguments: StoreKind.all) func concurrentPatchesOfDifferentFieldsAllSurvive(store: StoreKind)
        async throws
    {
        try await TestService.run(on: store) { desk in
            let toDo = try await desk.client.create(.init(title: "Milk"))
            let edits: [@Sendable (inout Frontdesk.ToDo.Details) -> Void] = [
                { $0.title = "Oats" }, { $0.order = 3 }, { $0.isCompleted = true }, { $0.description = "d" },
                { $0.locationName = "l" },
            ]
            _ = try await concurrently(edits.count) { try await desk.client.update(toDo, edit: edits[$0]) }
            #expect(
                try await desk.client.toDo(toDo.id).details
                    == .init(title: "") { for edit in edits { edit(&$0) } })
        }
    }

    @Test(arguments: StoreKind.all) func aCursorOutlivesItsRowAndSeesNewOnes(store: StoreKind) async throws {
        try await TestService.run(on: store) { desk in
            for title in ["a", "b", "c"] { try await desk.call.create("/todos", "title=\(title)") }
            let first = try await desk.call("GET /todos?limit=2")
            try await desk.call("DELETE /todos/\(first["1.id"])")
            desk.clock.freeze(at: Instant.noon - .hours(1))
            try await desk.call.create("/todos", "title=d")
            #expect(try await desk.call.all(#require(first.nextPage)).each("title") == ["c", "d"])
        }
    }
}

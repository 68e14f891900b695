import Domain
import FrontdeskJSON
import FrontdeskUseCases
import TestSupport
import Testing

struct ChangeTests {
    @Test(arguments: StoreKind.all) func aStreamStartsFromNowAndResumesWithNoGapOrRepeat(store: StoreKind)
        async throws
    {
        try await TestService.run(on: store) { desk in
            try await desk.call.create("/todos", "title=Before")
            let live = try await desk.call.open("GET /changes")
            #expect(try await live.reply().headers["content-type"] == "text/event-stream")
            let path = try await desk.call.create("/events", event(in: 1))
            let created = try await live.nextEvent()
            #expect(
                try [created["event"], JSON(created["data"] ?? "").at("resource.seatsLeft")] == [
                    "event.created", "1",
                ])

            try await desk.call.create("\(path)/participants", "name=A")
            try await desk.call.create("/todos", "title=Between")
            try await desk.call("DELETE \(path)?force=true")
            let resumed = try await desk.call.open(
                "GET /changes?types=event&after=1", headers: ["Last-Event-ID": created["id"] ?? ""])
            let missed = [try await resumed.nextEvent(), try await resumed.nextEvent()]
            #expect(missed.map { $0["event"] } == ["event.updated", "event.deleted"])
            #expect(missed[0]["data"] == #"{"id":"\#(path.dropFirst(8))","resource":null}"#)
        }
    }

    @Test(arguments: StoreKind.all) func anIdThatIsTooOldOrNotOursGetsAReset(store: StoreKind) async throws {
        try await TestService.run(on: store) { desk in
            let id = try #require(await desk.call.open("GET /changes").nextFrame()["id"].flatMap { Int($0) })
            try await desk.call.create("/todos", "title=A")
            func first(after id: String) async throws -> String? {
                try await desk.call.open("GET /changes?after=\(id)").nextEvent()["event"]
            }
            for foreign in ["\(id - 1)", "\(id * 2)", "nonsense"] {
                #expect(try await first(after: foreign) == "reset")
            }
            desk.clock.freeze(at: Instant.noon + .hours(24))
            #expect(try await first(after: "\(id)") == "todo.created")
            desk.clock.freeze(at: Instant.noon + .hours(25))
            #expect(try await first(after: "\(id)") == "reset")
        }
    }

    @Test func aBatchOfLargeResourcesIsShort() async throws {
        let desk = try TestDesk()
        let changes = Changes(context: desk.context)
        try await Sweeper(context: desk.context).step()
        let start = try await changes.latestPosition()
        let large = ToDoInput(title: "t") {
            $0.fields.set("description", to: .text(String(repeating: "x", count: 16_384)))
        }
        for _ in 0..<5 { _ = try await desk.toDos.create(large) }
        guard case .entries(let entries, true) = try await changes.batch(after: start, isResuming: true)
        else {
            Issue.record("The position was not known.")
            return
        }
        #expect(entries.count == 2)
    }

    @Test func aStreamEndsCleanlyAtShutdown() async throws {
        var stream: TestConnection?
        try await TestService.run { desk in
            stream = try await desk.call.open("GET /changes")
            _ = try await stream?.nextFrame()
        }
        #expect(try await stream?.rest() == "\r\n0\r\n\r\n")
    }
}

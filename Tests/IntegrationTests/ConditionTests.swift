import Domain
import TestSupport
import Testing

struct ConditionTests {
    @Test(arguments: StoreKind.all) func twentyRequestsWithOneKeyMakeOneBooking(store: StoreKind) async throws
    {
        try await TestService.run(on: store) { desk in
            let path = try await desk.call.create("/events", event(in: 1, capacity: 50))
            let replies = try await concurrently(20) { number in
                let (body, key) =
                    number.isMultiple(of: 2)
                    ? (#"{"name":"A","email":null}"#, "k") : (#"{"email": null, "name": "A"}"#, #""k""#)
                return try await desk.call(
                    "POST /events/next-available/participants", body, headers: ["Idempotency-Key": key])
            }
            #expect(replies.allSatisfy { $0.status == 201 && $0.body == replies[0].body })
            #expect(try await desk.call("GET \(path)")["participantCount"] == "1")
        }
    }

    @Test(arguments: StoreKind.all) func aRepeatShowsTheResourceAsItIsNow(store: StoreKind) async throws {
        try await TestService.run(on: store) { desk in
            func post(_ body: String) async throws -> Reply {
                try await desk.call("POST /todos", body, headers: ["Idempotency-Key": "k"])
            }
            #expect(try await post("title=A&address=Nowhere").status == 422)
            let path = try #require(await post("title=A").headers["location"])
            #expect(try await post("title=B").problem == "422 idempotency_key_reused")
            try await desk.call("PATCH \(path)", "title=C")
            #expect(try await post("title=A")["title"] == "C")
            try await desk.call("DELETE \(path)")
            #expect(try await post("title=A").status == 404)
        }
    }

    @Test(arguments: StoreKind.all) func ofEightEditorsHoldingOneTagOneWins(store: StoreKind) async throws {
        try await TestService.run(on: store) { desk in
            let path = try await desk.call.create("/todos", "title=A")
            let tag = try #require(await desk.call("HEAD \(path)").headers["etag"])
            let statuses = try await concurrently(8) { _ in
                try await desk.call("PATCH \(path)", "title=A", headers: ["If-Match": "\"x\", \(tag)"]).status
            }
            #expect(statuses.sorted() == [200] + Array(repeating: 412, count: 7))
        }
    }

    @Test func aRepeatIsKnownByItsFieldsAndNotItsBytes() async throws {
        try await TestService.run { desk in
            let (form, text) = (
                ["Idempotency-Key": "a"], ["Idempotency-Key": "b", "Content-Type": "text/plain"]
            )
            try await desk.call("POST /todos", "title=a&order=1", headers: form)
            #expect(try await desk.call("POST /todos", "order=1&title=a", headers: form).status == 201)
            try await desk.call("POST /messages", "[1, 2]", headers: text)
            #expect(try await desk.call("POST /messages", "[1,2]", headers: text).status == 422)
        }
    }

    @Test func aTagFollowsTheClockAndTheEventBehindNextAvailable() async throws {
        try await TestService.run { desk in
            let path = try await desk.call.create("/events", event(in: 1))
            try await desk.call.create("/events", event(in: 2))
            let cached = [
                "If-None-Match": "W/" + (try #require(await desk.call("GET \(path)").headers["etag"]))
            ]
            for (now, status) in [(0, 304), (1, 200)] {
                desk.clock.freeze(at: Instant.noon + .hours(now))
                #expect(try await desk.call("GET \(path)", headers: cached).status == status)
                #expect(try await desk.call("GET /events/next-available", headers: cached).status == status)
            }
        }
    }
}

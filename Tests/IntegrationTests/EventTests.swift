import Domain
import TestSupport
import Testing

func event(in hours: Int, capacity: Int = 1, _ more: String = "") -> String {
    #"{"startDate":"\#(Instant.noon + .hours(hours))","capacity":\#(capacity)\#(more)}"#
}

struct EventTests {
    @Test(arguments: StoreKind.all) func nextAvailableSkipsWhatCannotBeBooked(store: StoreKind) async throws {
        try await TestService.run(on: store) { desk in
            let closed = [
                (event(in: -1), "started"), (event(in: 0), "started"),
                (event(in: 1, #","isBookable":false"#), "not_bookable"),
                (event(in: 2, #","participants":[{"name":"Guest"}]"#), "full"),
            ]
            for (body, reason) in closed {
                let refusal = try await desk.call(
                    "POST \(desk.call.create("/events", body))/participants", "name=Late")
                #expect(refusal.problem == "409 event_not_selectable" && refusal["reason"] == reason)
            }
            #expect(try await desk.call("GET /events/next-available").problem == "404 no_available_event")
            let (later, sooner) = (
                try await desk.call.create("/events", event(in: 24)),
                try await desk.call.create("/events", event(in: 3))
            )
            #expect(try await desk.call("GET /events/next-available")["url"].hasSuffix(sooner))
            #expect(try await desk.call("GET /events/next-available?from=2031-03-05")["url"].hasSuffix(later))
            #expect(
                try await desk.call.all("/events?limit=2").each("unavailableReason") == closed.map(\.1) + [
                    "null", "null",
                ])
        }
    }

    @Test(arguments: StoreKind.all) func fortyClientsRacingForThreeSeatsGetExactlyThree(store: StoreKind)
        async throws
    {
        try await TestService.run(on: store) { desk in
            let path = try await desk.call.create("/events", event(in: 1, capacity: 3))
            let statuses = try await concurrently(40) {
                try await desk.call("POST /events/next-available/participants", "name=\($0)").status
            }
            #expect(statuses.sorted() == Array(repeating: 201, count: 3) + Array(repeating: 404, count: 37))
            #expect(try await desk.call.all("\(path)/participants?limit=2").elements?.count == 3)
        }
    }

    @Test(arguments: StoreKind.all) func bookingsAreNotLostByAccident(store: StoreKind) async throws {
        try await TestService.run(on: store) { desk in
            let (path, other) = (
                try await desk.call.create("/events", event(in: 1, capacity: 3)),
                try await desk.call.create("/events", event(in: 2))
            )
            let seat = try await desk.call.create("\(path)/participants", "name=A&email=a@example.com")
            try await desk.call.create("\(path)/participants", "name=B")
            #expect(
                try await desk.call("POST /events/next-available/participants", "name=A&email=A@Example.com")
                    .problem == "409 already_booked")
            #expect(
                try await desk.call("PATCH \(path)", "capacity=1").problem == "409 capacity_below_bookings")
            #expect(try await desk.call("DELETE \(path)").problem == "409 has_bookings")
            #expect(try await desk.call("DELETE \(seat.replacing(path, with: other))").status == 404)
            #expect(
                try await concurrently(4) { _ in try await desk.call("DELETE \(seat)").status }.sorted() == [
                    204, 404, 404, 404,
                ])
            #expect(try await desk.call("GET \(path)")["seatsLeft"] == "2")
            #expect(try await desk.call("DELETE \(path)?force=true").status == 204)
        }
    }
}

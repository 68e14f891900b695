import Domain
import TestSupport
import Testing

/// Times with no offset, local dates in replies, and days in filters.
struct LocalTimeTests {
    @Test(arguments: [
        ("startDate=2031-03-29 18:00", "2031-03-29T17:00:00Z", "2031-03-29T18:00:00+01:00"),
        ("startDate=2031-03-30 18:00", "2031-03-30T16:00:00Z", "2031-03-30T18:00:00+02:00"),
        ("startDate=2031-10-26 02:30", "2031-10-26T00:30:00Z", "2031-10-26T02:30:00+02:00"),
        ("startDate=2031-03-29T18:00Z", "2031-03-29T18:00:00Z", "2031-03-29T19:00:00+01:00"),
        (
            "startDate=2031-03-29 18:00&timeZone=america/los_angeles", "2031-03-30T01:00:00Z",
            "2031-03-29T18:00:00-07:00"
        ),
    ])
    func aTimeIsReadInTheEventsZoneOrTheDesks(body: String, instant: String, local: String) async throws {
        try await inBerlin { desk in
            let event = try await desk.call("POST /events", "capacity=1&\(body)")
            #expect([event["startDate"], event["localStartDate"]] == [instant, local])
        }
    }

    @Test(arguments: [
        ("startDate=2031-03-30 02:30", "startDate is a time that Europe/Berlin skips"),
        ("startDate=0001-01-01 00:30", "startDate must fall in the years"),
        ("startDate=2031-03-30", "startDate needs a time"),
        ("startDate=2031-03-30 12:00Z&timeZone=Europe/Berlni", "Did you mean Europe/Berlin?"),
        ("startDate=2031-03-30 12:00Z&timeZone=Berlin", "Did you mean Europe/Berlin?"),
        ("startDate=2031-03-30 12:00Z&remindBefore=1mo", "remindBefore has a wrong item"),
        ("startDate=2031-03-30 12:00Z&remindBefore=367d", "remindBefore has a wrong item"),
        ("startDate=2031-03-30 12:00Z&remindBefore=1m,2m,3m,4m,5m,6m", "the limit is 5"),
    ])
    func aFaultIsNamed(body: String, words: String) async throws {
        try await inBerlin { desk in
            let reply = try await desk.call("POST /events", "capacity=1&\(body)")
            #expect(reply.problem == "422 validation_failed")
            #expect(reply["detail"].contains(words))
        }
    }

    @Test func withNoZoneAtAllATimeNeedsAnOffsetAndHasNoLocalDate() async throws {
        try await TestService.run { desk throws in
            #expect(try await desk.call("POST /todos", "title=A&dueDate=2031-03-04 18:00").status == 422)
            #expect(try await desk.call("GET /events?from=2031-03-04T18:00").status == 400)
            #expect(
                try await desk.call("POST /todos", "title=A&dueDate=2031-03-04")["localDueDate"] == "null")
            let body = "startDate=2031-03-04 18:00Z&capacity=1&repeat=daily"
            #expect(try await desk.call("POST /series", body)["errors.0.field"] == "timeZone")
            #expect(
                try await desk.call("POST /todos", "title=A&dueDate=2031-03-04 18:00Z&repeat=daily")[
                    "errors.0.field"] == "timeZone")
            #expect(
                try await desk.call("POST /todos", "title=A&dueDate=2031-03-04&repeat=daily").status == 201)
        }
    }

    @Test func aMessageIsScheduledInTheDesksZoneAndAnEventKeepsItsInstant() async throws {
        try await inBerlin { desk in
            #expect(
                try await desk.call("POST /messages", "text=A&sendAt=2031-03-05 08:00")["sendAt"]
                    == "2031-03-05T07:00:00Z")
            let path = try await desk.call.create("/events", "capacity=1&startDate=2031-03-05 18:00")
            let moved = try await desk.call("PATCH \(path)", "timeZone=America/Los_Angeles")
            #expect(moved["localStartDate"] == "2031-03-05T09:00:00-08:00")
        }
    }

    @Test(arguments: StoreKind.all) func aWholeDayFallsOnItsDayEverywhere(store: StoreKind) async throws {
        try await inBerlin(on: store) { desk in
            for due in [
                "2031-03-08", "2031-03-09", "2031-03-10", "2031-03-09T00:00Z", "2031-03-09T20:00Z",
                "2031-03-04",
            ] {
                try await desk.call.create("/todos", "title=\(due.dropFirst(8))&dueDate=\(due)")
            }
            for (query, titles) in [
                ("dueFrom=2031-03-09T00:00-08:00&dueBefore=2031-03-10T00:00-08:00", ["09", "09T20:00Z"]),
                ("dueFrom=2031-03-08T00:00-08:00&dueBefore=2031-03-09T00:00-08:00", ["08", "09T00:00Z"]),
                (
                    "dueFrom=2031-03-09&dueBefore=2031-03-10&timeZone=America/Los_Angeles",
                    ["09", "09T20:00Z"]
                ),
                ("dueFrom=2031-03-10&timeZone=Pacific/Kiritimati", ["10", "09T20:00Z"]),
                ("dueFrom=2031-03-09T00:30", ["10", "09T00:00Z", "09T20:00Z"]),
                ("dueFrom=today&dueBefore=Tomorrow", ["04"]), ("dueBefore=now", ["04"]),
                ("dueFrom=today&dueBefore=tomorrow&timeZone=Pacific/Kiritimati", []),
            ] {
                for sort in ToDoFilter.SortKey.allCases.flatMap({ ["\($0)", "-\($0)"] }) {
                    let found = try await desk.call.all("/todos?\(query)&sort=\(sort)&limit=1").each("title")
                    #expect(found.sorted() == titles.sorted(), "\(query), \(sort)")
                }
            }
            #expect(try await desk.call("GET /todos")["1.localDueDate"] == "2031-03-09T00:00:00+01:00")
        }
    }

    @Test func aDayOfEventsStartsInTheGivenZoneOrTheDesks() async throws {
        try await inBerlin { desk in
            try await desk.call.create("/events", "capacity=1&startDate=2031-03-05 00:30")
            #expect(try await desk.call("GET /events/next-available?from=tomorrow").status == 200)
            #expect(
                try await desk.call("GET /events/next-available?from=tomorrow&timeZone=UTC").status == 404)
            #expect(try await desk.call("GET /events?timeZone=Mars").problem == "400 invalid_query")
        }
    }

    @Test(
        arguments: [
            (nil, "dueDate=2031-03-09T00:00-08:00&isAllDay=true", "2031-03-09T00:00:00Z true"),

            (nil, "dueDate=2031-03-09&isAllDay=false", "2031-03-09T00:00:00Z true"),

            ("2031-03-09", "dueDate=2031-03-09T00:00Z&isAllDay=false", "2031-03-09T00:00:00Z false"),
            ("2031-03-09", "dueDate=2031-03-09T00:00Z&isAllDay=true", "2031-03-09T00:00:00Z true"),
            ("2031-03-09", "dueDate=2031-03-10T00:00-08:00&isAllDay=true&id=1", "2031-03-10T08:00:00Z false"),
            ("2031-03-09", "dueDate=2031-03-10T00:00-08:00&isAllDay=true", "2031-03-10T00:00:00Z true"),
            (
                "2031-03-09T10:00Z", "dueDate=2031-03-10T00:00-08:00&isAllDay=true",
                "2031-03-10T00:00:00Z true"
            ),
        ] as [(String?, String, String)])
    func isAllDayCountsBesideADateUnlessItIsAnEcho(old: String?, body: String, expected: String) async throws
    {
        try await TestService.run { desk in
            var line = "POST /todos"
            if let old { line = try await "PATCH " + desk.call.create("/todos", "title=A&dueDate=\(old)") }
            let toDo = try await desk.call(line, "title=A&\(body)")
            #expect("\(toDo["dueDate"]) \(toDo["isAllDay"])" == expected)
        }
    }
}

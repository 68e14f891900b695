import Domain
import FrontdeskJSON
import TestSupport
import Testing

struct SeriesTests {
    let yoga = """
        {"title": "Yoga", "startDate": "2031-03-04 18:00", "endDate": "2031-03-04 19:15", "capacity": 12,
         "repeat": "FREQ=WEEKLY;BYDAY=TU,TH"}
        """

    @Test(arguments: StoreKind.all) func oneRequestMakesAYearAtOneWallClockTime(store: StoreKind) async throws
    {
        try await inBerlin(on: store) { desk in
            let series = try await desk.call("POST /series", yoga)
            #expect(series["timeZone"] == "Europe/Berlin")
            let events = try await desk.call.all("/events?seriesId=\(series["id"])")
            #expect(
                events.each("localStartDate").map { $0.dropFirst(11).prefix(5) }
                    == Array(repeating: "18:00", count: 105))
            #expect(events.each("endDate")[7...8] == ["2031-03-27T18:15:00Z", "2031-04-01T17:15:00Z"])

            desk.clock.freeze(at: .noon + .hours(24 * 7))
            try await desk.call.waitUntil("/events?limit=1000") { $0.json.elements?.count == 107 }
        }
    }

    @Test(arguments: [
        ("startDate=2031-03-29 02:30&repeat=daily", "2031-03-29T01:30 2031-03-30T01:30 2031-03-31T00:30"),
        ("startDate=2031-01-31 12:00&repeat=monthly", "2031-01-31T11:00 2031-02-28T11:00 2031-03-31T10:00"),
        (
            "startDate=2031-03-04 12:00&repeat=FREQ=DAILY;COUNT=3&except=2031-03-05",
            "2031-03-04T11:00 2031-03-06T11:00"
        ),
        ("startDate=2031-03-04 12:00&repeat=RRULE:FREQ=WEEKLY;BYDAY=FR;COUNT=1", "2031-03-07T11:00"),
        ("startDate=9999-12-30 20:00&repeat=daily&timeZone=America/Los_Angeles", "9999-12-31T04:00"),
    ])
    func validatingShowsTheFirstStartsAndStoresNothing(body: String, starts: String) async throws {
        try await inBerlin { desk in
            let preview = try await desk.call("POST /series/validate?limit=3", "capacity=1&\(body)")
            #expect(preview.json["occurrences"]?.each("") == starts.split(separator: " ").map { $0 + ":00Z" })
            #expect(try await desk.call("GET /series").body + desk.call("GET /events").body == "[][]")
        }
    }

    @Test(arguments: [
        ("repeat=FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "repeat never occurs"),
        ("repeat=FREQ=DAILY;BYHOUR=9", "BYHOUR"),
        ("repeat=", "repeat is required"), ("repeat=daily&except=soon", "except has a wrong item"),
        ("repeat=daily&endDate=2031-03-04 11:00", "endDate must be after"),
    ])
    func aFaultIsNamed(body: String, words: String) async throws {
        try await inBerlin { desk in
            let reply = try await desk.call("POST /series", "capacity=1&startDate=2031-03-04 12:00&\(body)")
            #expect(reply.problem == "422 validation_failed")
            #expect(reply["detail"].contains(words))
        }
    }

    @Test func aNewZoneKeepsTheWallClockTimeEvenBesideTheOldInstants() async throws {
        try await inBerlin { desk in
            let series = try await desk.call("POST /series", yoga)
            let first = try await desk.call("GET /events")["0.id"]
            try await desk.call(
                "PATCH /series/\(series["id"])",
                series.body.replacing("Europe/Berlin", with: "America/Los_Angeles"))
            let event = try await desk.call("GET /events/\(first)")
            #expect(
                [event["localStartDate"], event["endDate"]] == [
                    "2031-03-04T18:00:00-08:00", "2031-03-05T03:15:00Z",
                ])
        }
    }

    @Test func aCancelledOccurrenceNeverComesBack() async throws {
        try await inBerlin { desk in
            let path = try await desk.call.create("/series", yoga)
            let cancelled = try await desk.call("POST /events/\(desk.call("GET /events")["1.id"])/cancel")
            for rule in ["FREQ=WEEKLY;COUNT=1", "FREQ=WEEKLY;BYDAY=TU,TH;COUNT=2"] {
                try await desk.call("PATCH \(path)", "repeat=\(rule)")
            }
            #expect(try await desk.call.all("/events").elements?.dropFirst() == [cancelled.json])
        }
    }

    @Test func aNewFirstDayKeepsTheLength() async throws {
        try await inBerlin { desk in
            let path = try await desk.call.create("/series", yoga)
            #expect(
                try await desk.call("PATCH \(path)", "startDate=2031-03-01 18:30")["endDate"]
                    == "2031-03-01T18:15:00Z")
        }
    }

    @Test func aChangeThatOneOccurrenceRefusesChangesNone() async throws {
        try await inBerlin { desk in
            let path = try await desk.call.create("/series", yoga)
            let booked = try await desk.call("GET /events")["5.id"]
            try await desk.call.create("/events/\(booked)/participants", "name=Ada")
            let before = try await desk.call("GET /events").body
            let refusal = try await desk.call("PATCH \(path)", "title=Pilates&capacity=0")
            #expect([refusal.problem, refusal["eventId"]] == ["409 capacity_below_bookings", booked])
            #expect(try await desk.call("GET /events").body == before)
        }
    }

    @Test(arguments: StoreKind.all) func deletingLeavesThePastAndTheBooked(store: StoreKind) async throws {
        try await inBerlin(on: store) { desk in
            let path = try await desk.call.create("/series", yoga)
            try await desk.call.create("/events/\(desk.call("GET /events")["5.id"])/participants", "name=Ada")
            desk.clock.freeze(at: .noon + .hours(24))
            #expect(try await desk.call("DELETE \(path)").status == 204)
            let events = try await desk.call.all("/events")
            #expect(events.each("seriesId") == [String(path.suffix(36)), "null"])
            #expect(events.each("isBookable") == ["true", "false"])
        }
    }

    @Test func aRareSeriesAlwaysHasItsNextOccurrence() async throws {
        try await inBerlin { desk in
            let path = try await desk.call.create(
                "/series", "capacity=1&startDate=2020-01-01 12:00&repeat=FREQ=YEARLY;INTERVAL=10")
            try await desk.call("DELETE /events/\(desk.call("GET /events")["0.id"])")
            #expect(try await desk.call("GET \(path)")["except"] == #"["2040-01-01"]"#)
            #expect(try await desk.call.all("/events").each("startDate") == ["2050-01-01T11:00:00Z"])
            desk.clock.freeze(at: try TypedDate(parsing: "2050-01-01T11:00Z").instant(in: nil))
            try await desk.call.waitUntil("/events", has: "1.startDate", "2060-01-01T11:00:00Z")
        }
    }

    @Test func theStreamHasSeriesOnlyByName() async throws {
        try await inBerlin { desk in
            let (plain, named) = try await (
                desk.call.open("GET /changes"), desk.call.open("GET /changes?types=series")
            )
            _ = try await (plain.reply(), named.reply())
            try await desk.call.create("/series", yoga)
            #expect(try await plain.nextEvent()["event"] == "event.created")
            #expect(try await named.nextEvent()["event"] == "series.created")
        }
    }
}

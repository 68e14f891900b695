import Domain
import FrontdeskAPI
import FrontdeskHTTP
import FrontdeskService
import FrontdeskTelemetry
import TestSupport
import Testing

/// All that someone with no token can try.
struct PublicBookingTests {
    let open = "startDate=2031-04-01T10:00Z&capacity=3&isPublic=true&maxPartySize=2&hasWaitlist=true"
    let ada = "name=Ada&email=ada@example.com"

    func withGuests(
        on store: StoreKind = .memory, configure: @escaping (inout Configuration) -> Void = { _ in },
        _ body: (TestService, _ guest: Client) async throws -> Void
    ) async throws {
        try await TestService.run(on: store) {
            ($0.token, $0.hasPublicBooking, $0.publicRate) = ("s3cret", true, .some(nil))
            $0.publicURL = AbsoluteURL("https://desk.example")
            configure(&$0)
        } _: {
            try await body($0, $0.call.as(nil))
        }
    }

    @Test func withoutTheOptionNothingIsOpenAndThereIsNoLink() async throws {
        try await TestService.run(configure: { $0.token = "s3cret" }) { desk in
            let path = try await desk.call.create("/events", open)
            for target in ["/book", "/public/events", "/public\(path)"] {
                #expect(try await desk.call.as(nil)("GET \(target)").status == 401)
            }
            #expect(try await desk.call("POST \(path)/participants", ada)["manageUrl"] == "null")
        }
    }

    @Test(arguments: StoreKind.all) func aPrivateEventIsLikeOneThatDoesNotExist(store: StoreKind) async throws
    {
        try await withGuests(on: store) { desk, guest in
            let hidden = try await desk.call.create(
                "/events", "title=Hidden&startDate=2031-03-05T10:00Z&capacity=3")
            for caller in [guest, desk.call] {
                for (line, body) in [
                    ("GET /public%", ""), ("POST /public%/bookings", ada),
                    ("POST /public%/bookings", ada + "&seats=9"),
                ] {
                    let (known, unknown) = try await (
                        caller(line.replacing("%", with: hidden), body),
                        caller(line.replacing("%", with: "/events/\(ID.max)"), body)
                    )
                    #expect([known.problem, known.body] == ["404 not_found", unknown.body])
                }
                #expect(try await caller("GET /public/events").body == "[]")
                #expect(try await caller("GET /public/events/next-available").status == 404)
                #expect(try await caller("POST /public/events/next-available/bookings", ada).status == 404)
                #expect(try await !caller("GET /public/calendar.ics").body.contains("Hidden"))
            }
        }
    }

    @Test(arguments: StoreKind.all) func theListAndNextAvailableTakeTagsAndSeats(store: StoreKind)
        async throws
    {
        try await withGuests(on: store) { desk, guest in
            for fields in [
                "title=Past&startDate=2031-03-04T12:00Z&capacity=9",
                "title=A&startDate=2031-03-05T10:00Z&capacity=1&maxPartySize=2&tags=Yoga",
                "title=B&startDate=2031-03-06T10:00Z&capacity=9&tags=yoga,Fuß",
                "title=C&startDate=2031-03-07T10:00Z&capacity=9&maxPartySize=2&tags=yogalates",
            ] {
                try await desk.call.create("/events", "isPublic=true&\(fields)")
            }
            for (query, titles) in [
                ("", "ABC"), ("tag=YOGA", "AB"), ("tag=fuss,yoga", "B"), ("tag=%25", ""), ("seats=2", "C"),
                ("before=2031-03-06", "A"),
            ] {
                #expect(
                    try await guest.all("/public/events?limit=1&\(query)").each("title").joined() == titles,
                    "\(query)")
            }
            #expect(try await desk.call("GET /events/next-available?seats=2")["title"] == "B")
            #expect(
                try await guest("POST /public/events/next-available/bookings", ada + "&seats=2")[
                    "event.title"] == "C")
            #expect(
                try await guest("POST /public/events/next-available/bookings?tag=yoga", ada)["event.title"]
                    == "A")
        }
    }

    @Test func aGuestSeesNobodyElseAndSetsNoStaffField() async throws {
        try await withGuests { desk, guest in
            let path = try await desk.call.create("/events", open)
            try await desk.call.create(
                "\(path)/participants", "name=Other&email=ada@example.com&note=Private")
            for fields in ["isCheckedIn=true", "status=booked", "eventId=1", "seats=3", "seats=0"] {
                #expect(
                    try await guest("POST /public\(path)/bookings", "\(ada)&\(fields)").status == 422,
                    "\(fields)")
            }
            for fields in ["name=Ada", "email=a@b.c", "name=A&email=a@b.c,d@e.f", "name=A%0AB&email=a@b.c"] {
                #expect(try await guest("POST /public\(path)/bookings", fields).status == 422, "\(fields)")
            }
            #expect(try await guest("POST /public\(path)/bookings?walkIn=true", ada).status == 400)

            let booking = try await guest("POST /public\(path)/bookings", ada + "&note=Mine")
            let own = try #require(booking.headers["location"])
            #expect(!booking.body.contains(/Other|Private|Mine|capacity|participantCount/))
            #expect(booking.headers["cache-control"] == "no-store")
            for fields in ["email=eve@example.com", "name=Eve", "note=x", "isCheckedIn=true", "seats=3"] {
                #expect(try await guest("PATCH \(own)", fields).status == 422, "\(fields)")
            }
            #expect(
                try await guest("PATCH \(own)", booking.body.replacing(#""seats":1"#, with: #""seats":2"#))[
                    "event.seatsLeft"] == "0")
            #expect(try await desk.call("POST \(path)/participants", ada).problem == "409 already_booked")
        }
    }

    @Test func aLinkOutlivesItsEventBeingPublicAndChangesEndAtTheStart() async throws {
        try await withGuests { desk, guest in
            let path = try await desk.call.create("/events", open)
            let own = try await guest.create("/public\(path)/bookings", ada + "&seats=2")
            let refusal = try await guest("POST /public\(path)/bookings", ada + "&seats=2")
            #expect([refusal.problem, refusal["seatsLeft"]] == ["409 not_enough_seats", "1"])
            try await desk.call("PATCH \(path)", "isPublic=false")
            desk.clock.freeze(at: .noon + .hours(24 * 30))
            #expect(try await guest("GET \(own)")["status"] == "booked")
            #expect(try await guest("GET \(own)/calendar.ics").body.contains("STATUS:CONFIRMED"))
            for line in ["PATCH \(own)", "DELETE \(own)"] {
                #expect(try await guest(line, "seats=1")["reason"] == "started")
            }
        }
    }

    @Test func aPlaceInTheQueueChangesTheTag() async throws {
        try await withGuests { desk, guest in
            let path = try await desk.call.create("/events", open.replacing("capacity=3", with: "capacity=0"))
            let first = try await guest.create("/public\(path)/bookings", ada + "&joinWaitlist=true")
            let second = try await desk.call("POST \(path)/participants", "name=B&joinWaitlist=true")
            #expect(try await desk.call("DELETE \(path)").problem == "409 has_bookings")
            #expect(try await desk.call("GET \(path)/participants").body == "[]")
            try await guest("DELETE \(first)")
            let moved = try await desk.call(
                "GET \(path)/participants/\(second["id"])",
                headers: ["If-None-Match": second.headers["etag"] ?? ""])
            #expect([second["waitlistPosition"], moved["waitlistPosition"]] == ["2", "1"])
        }
    }

    @Test func aKeyBooksOnceMustBeLongAndIsNotTheOwners() async throws {
        try await withGuests { desk, guest in
            let line = try await "POST /public\(desk.call.create("/events", open))/bookings"
            let key = ["Idempotency-Key": "0123456789abcdef"]
            #expect(try await guest(line, ada, headers: ["Idempotency-Key": "short"]).status == 400)
            #expect(try await desk.call("POST /todos", "title=A", headers: key).status == 201)
            let replies = try await concurrently(5) { _ in try await guest(line, ada, headers: key) }
            #expect(Set(replies.map { $0["manageUrl"] }).count == 1)
            #expect(replies[0]["event.seatsLeft"] == "2")
        }
    }

    @Test func anyOriginMayCallAndNoHeaderChangesALink() async throws {
        try await withGuests { desk, guest in
            let path = try await desk.call.create("/events", open)
            let forged = [
                "Origin": "https://other.example", "Host": "evil.example", "X-Forwarded-Proto": "https",
            ]
            let booking = try await guest("POST /public\(path)/bookings", ada, headers: forged)
            #expect(booking.headers["access-control-allow-origin"] == "*")
            #expect(booking["manageUrl"].hasPrefix("https://desk.example/book/"))
            #expect(!booking.body.contains("evil"))
            let preflight = forged.merging(["Access-Control-Request-Method": "POST"]) { $1 }
            #expect(try await guest("OPTIONS /public\(path)/bookings", headers: preflight).status == 204)
            #expect(try await guest("OPTIONS \(path)", headers: preflight).status == 403)
        }
    }

    @Test(
        arguments: [
            ([], ["1.1.1.1", "2.2.2.2"], 429), (["127.0.0.0/8"], ["1.1.1.1", "2.2.2.2"], 404),
            (["127.0.0.1"], ["9.9.9.9, 1.1.1.1", "8.8.8.8, 1.1.1.1:500"], 429),
            (["127.0.0.1", "10.0.0.0/8"], ["1.1.1.1, 10.0.0.1", "1.1.1.1, 10.9.0.2"], 429),
            (["127.0.0.1", "10.0.0.0/8"], ["1.1.1.1, 10.0.0.1", "[2001:db8::1]:80, 10.0.0.1"], 404),
            (["127.0.0.1"], ["1.1.1.1, junk", "2.2.2.2, other"], 429),
        ] as [([String], [String], Int)])
    func writesAreLimitedForEachClient(proxies: [String], forwarded: [String], second: Int) async throws {
        try await withGuests(configure: {
            ($0.publicRate, $0.trustedProxies) = (
                RateLimiter.Rate(count: 1, per: .seconds(600)), proxies.compactMap(IPRange.init)
            )
        }) { _, guest in
            let line = "POST /public/events/next-available/bookings"
            #expect(try await guest(line, ada, headers: ["X-Forwarded-For": forwarded[0]]).status == 404)
            let reply = try await guest(line, ada, headers: ["X-Forwarded-For": forwarded[1]])
            #expect(reply.status == second)
            #expect(reply.headers["retry-after"] == (second == 429 ? "600" : nil))
            #expect(try await guest("GET /public/events").status == 200)
        }
    }

    @Test func noSecretReachesTheLogOrTheMetrics() async throws {
        let (lines, secrets) = (Recorder<UInt8>(), Recorder<String>())
        let log = Log(level: .debug, format: .text, output: LogOutput { lines.add(contentsOf: $0) })
        var configuration = Configuration()
        (configuration.store, configuration.hasPublicBooking, configuration.noticeChannel) = (
            .memory, true, "mail"
        )
        try await TestService.run(configuration, log: log) { desk in
            let own = try await desk.call.create("/public\(desk.call.create("/events", open))/bookings", ada)
            let secret = String(own.suffix(48))
            secrets.add(secret)
            for line in [
                "GET \(own)", "GET \(own)/calendar.ics", "OPTIONS \(own)", "PUT \(own)", "GET \(own)/more",
                "GET /book/\(secret)",
                "GET /book/\(secret)).", "GET /desk/book/\(secret)", "GET /public/events/\(secret)",
                "DELETE \(own)",
            ] {
                try await desk.call(line)
            }
            #expect(try await !desk.call("GET /metrics").body.contains(secret))
        }
        log.output.flush()
        let text = String(decoding: lines.all, as: UTF8.self)
        #expect(text.contains("/desk/book/{secret}"))
        #expect(!text.contains(secrets.all[0].suffix(16)))
    }
}

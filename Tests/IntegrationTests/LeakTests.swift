import Domain
import FrontdeskHTTP
import FrontdeskService
import TestSupport
import Testing

/// What strangers, and tokens with few scopes, must not get at.
struct LeakTests {
    func withDesk(on store: StoreKind = .memory, _ body: (TestService) async throws -> Void) async throws {
        try await TestService.run(on: store, configure: { $0.forFilling() }) { desk in
            desk.sender.set(mode: .succeed)
            try await body(desk)
        }
    }

    @Test(arguments: ["Forwarded", "Via", "X-Forwarded-For", "x-forwarded-host", "X-FORWARDED-Anything"])
    func aForwardedRequestIsNotTheOwners(header: String) async throws {
        let forwarded = [header: "a"]
        try await TestService.run(configure: { $0.hasPublicBooking = true }) { desk throws in
            for line in [
                "GET /participants", "POST /todos", "GET /", "GET /calendar.ics?token=a", "GET /nothing",
            ] {
                #expect(try await desk.call(line, headers: forwarded).problem == "403 forbidden", "\(line)")
            }
            for line in ["GET /health", "GET /public/events", "GET /book"] {
                #expect(try await desk.call(line, headers: forwarded).status == 200, "\(line)")
            }
        }
        let choices: [(inout Configuration) -> Void] = [
            { $0.allowsAnyone = true }, { $0.isSandbox = true }, { $0.token = "t" },
        ]
        for choice in choices {
            try await TestService.run(configure: choice) { desk throws in
                #expect(try await desk.call("GET /participants", headers: forwarded).status == 200)
            }
        }
    }

    @Test(arguments: [(nil, 404), ([], 429), (["10.0.0.1"], 429)] as [([String]?, Int)])
    func guestsBehindALocalProxyAreToldApartByDefault(trusted: [String]?, lastStatus: Int) async throws {
        try await TestService.run(configure: {
            $0.forFilling()
            $0.trustedProxies = trusted?.compactMap(IPRange.init)
        }) { desk in
            var status = 0
            for guest in 1...21 {
                let headers = ["X-Forwarded-For": "192.0.2.\(guest)"]
                status = try await desk.call("DELETE /public/bookings/none", headers: headers).status
            }
            #expect(status == lastStatus)
        }
    }

    @Test(arguments: StoreKind.all) func aFeedsTokenShowsItsFeedWhateverTheQuery(store: StoreKind)
        async throws
    {
        try await withDesk(on: store) { desk in
            try await desk.call.create(
                "/events", "title=Flow&tags=Yoga&startDate=2031-04-01T09:00Z&capacity=1")
            try await desk.call.create("/events", "title=Private&startDate=2031-04-01T09:00Z&capacity=1")
            try await desk.call.create("/todos", "title=Chore&tags=yoga&dueDate=2031-04-01")
            let token = try await desk.call(
                "POST /tokens", #"{"name":"A","scopes":["calendar:read"],"feed":{"tag":"yoga"}}"#)
            #expect(token["feed"] == #"{"types":["event"],"tag":"yoga"}"#)

            for query in ["", "&tag=", "&tag=other", "&types=event,todo"] {
                let feed = try await desk.call.as(nil)("GET /calendar.ics?token=\(token["secret"])\(query)")
                #expect(feed.summaries == ["Flow"], "\(query)")
            }
            #expect(
                try await desk.call.as(token["secret"])("GET /calendar.ics?types=todo").summaries == ["Flow"])
            let wide = try await desk.call(
                "POST /tokens", #"{"name":"A","scopes":["events:read"],"feed":{}}"#)
            #expect(wide["errors.0.field"] == "feed")
        }
    }

    @Test(arguments: StoreKind.all) func aReminderBelongsToThoseWhoMaySeeToDos(store: StoreKind) async throws
    {
        try await withDesk(on: store) { desk in
            let script = try await desk.call.issue("messages:write").call
            let reader = try await desk.call.issue("messages:write,todos:read").call
            let changes = try await script.open("GET /changes")
            try await desk.call.create("/todos", "title=Salaries&dueDate=2031-03-04T13:00Z&remindBefore=1m")
            desk.clock.freeze(at: .noon + .hours(1))
            let path =
                try await "/messages/" + desk.call.waitUntil("/messages", has: "0.state", "sent")["0.id"]

            for list in [
                "/messages", "/messages?notice=false", "/messages?q=salaries", "/messages?state=sent",
            ] {
                #expect(try await script("GET \(list)").body == "[]", "\(list)")
            }
            #expect(try await script("GET \(path)").status == 404)
            #expect(try await script("DELETE \(path)").status == 404)
            #expect(try await reader("GET \(path)").status == 200)
            #expect(try await reader("DELETE \(path)")["scope"] == "todos:write")
            try await script.create("/messages", "text=Mine")
            #expect(try await changes.nextEvent()["data"]?.contains("Mine") == true)
        }
    }

    @Test(arguments: [
        ("participants:write", "messages:write"), ("participants:write,messages:write", "todos:write"),
    ])
    func erasingNeedsTheScopesOfAllThatItDeletes(scopes: String, missing: String) async throws {
        try await withDesk { desk in
            let message = try await desk.call.create("/messages", "text=Hi&channel=mail&to=zed@example.com")
            let refusal = try await desk.call.issue(scopes).call("DELETE /participants?email=zed@example.com")
            #expect(refusal["scope"] == missing)
            #expect(try await desk.call("GET \(message)").status == 200)
        }
    }

    @Test(
        arguments: StoreKind.all,
        ["Zed%20%3Czed@example.com%3E", "mailto:ZED@example.com", "zed@example.com."])
    func erasingReachesRemindersHoweverTheAddressIsWritten(store: StoreKind, email: String) async throws {
        try await withDesk(on: store) { desk in
            let event = try await desk.call.create("/events", "startDate=2031-04-01T09:00Z&capacity=1")
            try await desk.call.create("\(event)/participants", "name=Zed&email=zed@example.com")
            let fields = "title=Pay&dueDate=2031-04-01&remindBefore=1d&remindChannel=mail&remindTo="
            let his = try await desk.call.create("/todos", fields + "Zed@example.com")
            let hers = try await desk.call.create("/todos", fields + "ada@example.com")

            #expect(try await desk.call("DELETE /participants?email=\(email)").status == 204)
            #expect(try await desk.call("GET /participants").body == "[]")
            #expect(try await desk.call("GET \(his)")["remindTo"] == "null")
            #expect(try await desk.call("GET \(his)")["remindBefore"] == "[]")
            #expect(try await desk.call("GET \(hers)")["remindTo"] == "ada@example.com")
        }
    }

    @Test(arguments: [
        "Zed", "zed@example.com,ada@example.com", "zed@example.com,Ada%20%3Cada@example.com%3E",
    ])
    func erasingWhatIsNoAddressIsRefused(email: String) async throws {
        try await withDesk { desk throws in
            #expect(try await desk.call("DELETE /participants?email=\(email)").problem == "400 invalid_query")
        }
    }

    @Test func aSheetHoldsNoGuestsLinkAndNoFormula() async throws {
        try await withDesk { desk in
            let event = try await desk.call.create("/events", "startDate=2031-04-01T09:00Z&capacity=1")
            let body = #"{"name":"=A1","email":"a@example.com","note":"vegan;=1+1;x; \"@b\n-c\t+d; e"}"#
            let secret = try await desk.call("POST \(event)/participants", body)["manageUrl"].suffix(48)
            let parties = try await desk.call("GET /participants?format=csv").body
            let messages = try await desk.call("GET /messages?format=csv").body

            #expect(parties.contains(#""'=A1""#))
            #expect(parties.contains("vegan;'=1+1;x;' \"\"@b\n'-c\t'+d; e"))
            #expect(messages.contains("https://desk.example/book/{secret}"))
            #expect(!(parties + messages).contains(secret))
        }
    }

    @Test func aDownloadEndsWithItsToken() async throws {
        try await withDesk { desk in
            // More than the sockets can buffer, so that the download is still under way.
            let body = #"{"title":"A","description":"\#(String(repeating: "é", count: 16_000))"}"#
            for _ in 0..<520 { try await desk.call.create("/todos", body) }
            let (reader, token) = try await desk.call.issue("todos:read")
            let download = try await reader.open("GET /todos?format=csv")
            _ = try await download.reply()
            try await desk.call("DELETE \(token)")
            try await desk.call.create("/todos", "title=Afterwards")

            #expect(try await !download.rest().contains("Afterwards"))
        }
    }

    #if Postgres
        @Test(.enabled(if: StoreKind.all.contains(.postgres))) func anotherReplicaRefusesADeletedTokenAtOnce()
            async throws
        {
            try await StoreKind.postgres.withLocation { location in
                var configuration = Configuration()
                configuration.store = location
                configuration.token = "s3cret"
                try await TestService.run(configuration) { first in
                    try await TestService.run(configuration) { second in
                        let secret = try await first.call("POST /tokens", "name=A&scopes=todos:write")
                        try await second.call.as(secret["secret"]).create("/todos", "title=A")
                        try await first.call("DELETE /tokens/\(secret["id"])")
                        #expect(
                            try await second.call.as(secret["secret"])("POST /todos", "title=B").status == 401
                        )
                    }
                }
            }
        }
    #endif

    @Test func onlyThoseWhoHaveBookedLearnWhyAnEventIsCancelled() async throws {
        try await withDesk { desk in
            let event = try await desk.call.create(
                "/events", "startDate=2031-04-01T09:00Z&capacity=1&isPublic=true")
            let booking = try await desk.call.create("/public\(event)/bookings", "name=A&email=a@example.com")
            try await desk.call("POST \(event)/cancel", "reason=Illness")

            #expect(try await desk.call("GET /public\(event)")["cancelReason"] == "null")
            #expect(try await desk.call("GET /public/events")["0.cancelReason"] == "null")
            #expect(try await !desk.call("GET /public/calendar.ics").body.contains("Illness"))
            #expect(try await desk.call("GET \(booking)")["event.cancelReason"] == "Illness")
            #expect(try await desk.call("GET \(booking)/calendar.ics").body.contains("Illness"))
            #expect(try await desk.call("GET /calendar.ics").body.contains("Illness"))
        }
    }

    @Test(arguments: StoreKind.all) func noDateStaysPublicOnceItsSeriesIsPrivate(store: StoreKind)
        async throws
    {
        try await withDesk(on: store) { desk in
            let series = try await desk.call.create(
                "/series",
                "startDate=2031-03-05T09:00Z&timeZone=UTC&capacity=1&isPublic=true&repeat=FREQ=DAILY;COUNT=4")
            let dates = try await desk.call.all("/events").each("id")
            try await desk.call("POST /events/\(dates[1])/cancel")
            try await desk.call.create("/events/\(dates[3])/participants", "name=A")
            desk.clock.freeze(at: .noon + .hours(24))

            try await desk.call("PATCH \(series)", "isPublic=false&repeat=FREQ=DAILY;COUNT=3")
            #expect(
                try await desk.call.all("/events").each("isPublic") == ["false", "false", "false", "false"])
        }
    }
}

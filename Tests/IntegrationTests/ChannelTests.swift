import Domain
import FrontdeskService
import TestSupport
import Testing

struct ChannelTests {
    let later = Instant.noon + .hours(20)

    @Test(arguments: [
        (#""channel":"post""#, ["channel:invalid"]), (#""channel":"mail""#, ["to:required"]),
        (#""to":"a@example.com,b@example.com""#, ["to:invalid"]),
        (#""title":"a\r\nBcc: b@example.com""#, ["title:invalid"]),
        (#""priority":6,"sendAt":"soon""#, ["priority:out_of_range", "sendAt:invalid"]),
        (#""channel":"MAIL","state":"draft""#, []),
    ])
    func badInputIsNamed(members: String, faults: [String]) async throws {
        try await TestService.run { desk throws in
            #expect(try await desk.call("POST /messages", #"{"text":"A",\#(members)}"#).faults == faults)
        }
    }

    @Test func anUnknownChannelListsTheKnown() async throws {
        try await TestService.run { desk throws in
            #expect(
                try await desk.call("POST /messages", "text=A&channel=post")["detail"].contains(
                    "default, inbox, mail"))
        }
    }

    @Test func aFetchedMessageCanBeSentBackButASentOneNotChanged() async throws {
        try await TestService.run { desk throws in
            let path = try await desk.call.create("/messages", FullRequest.message)
            #expect(try await desk.call("PATCH \(path)", desk.call("GET \(path)").body).status == 200)
            #expect(try await desk.call("PATCH \(path)", "to=b@example.com").problem == "409 already_sending")
        }
    }

    @Test(arguments: StoreKind.all) func filtersCombineAndPage(store: StoreKind) async throws {
        try await TestService.run(on: store) { desk throws in
            for (text, fields) in [
                "to=A%2Bb@example.com&channel=mail", "channel=inbox", "channel=inbox&state=draft",
                "channel=inbox&to=a%2Bb@example.com",
            ].enumerated() {
                try await desk.call.create("/messages", "text=\(text)&\(fields)")
            }
            for (query, texts) in [
                "channel=inbox": ["3", "2", "1"], "channel=inbox&state=sent": ["3", "1"],
                "to=a+B@example.com": ["3", "0"],
                "to=a%2Bb@example.com&channel=mail": ["0"], "channel=gone": [], "cause=\(ID.max)": [],
            ] {
                #expect(
                    try await desk.call.all("/messages?limit=1&\(query)").each("text") == texts, "\(query)")
            }
        }
    }

    @Test(arguments: ["inbox", "default"]) func aScheduledMessageFollowsTheSandboxClock(channel: String)
        async throws
    {
        try await TestService.run(configure: { $0.isSandbox = true }) { desk throws in
            try await desk.call("PUT /_sandbox/clock", "now=\(Instant.noon)")
            let body = "text=A&channel=\(channel)&sendAt=\(later)"
            let reply = try await desk.call("POST /messages", body, headers: ["Prefer": "wait=30"])
            #expect([reply["state"], reply["nextAttemptAt"]] == ["sending", "\(later)"])
            let cancelled = try await desk.call.create("/messages", body)
            #expect(try await desk.call("POST \(cancelled)/cancel")["state"] == "draft")
            for (now, state) in [
                (Instant.noon - .hours(99), "sending"), (later - .seconds(1), "sending"), (later, "sent"),
            ] {
                try await desk.call("PUT /_sandbox/clock", "now=\(now)")
                #expect(try await desk.call("GET /messages").json.each("state") == ["draft", state])
            }
        }
    }

    @Test(arguments: StoreKind.lasting) func aStartFailsWhatHasLostItsChannelAndKeepsWhatIsForTheInbox(
        store: StoreKind
    ) async throws {
        try await store.withLocation { location in
            var configuration = Configuration()
            configuration.store = location
            try await TestService.run(configuration) { desk throws in
                for channel in ["default", "mail", "inbox"] {
                    try await desk.call.create(
                        "/messages", "text=A&to=a@example.com&channel=\(channel)&sendAt=\(later)")
                }
            }
            try await TestService.run(configuration, hasSender: false) { desk throws in
                try await desk.call.create("/messages", "text=Kept&sendAt=\(later)")
                try await desk.call.waitUntil("/messages") {
                    $0.json.each("state") == ["sending", "sending", "failed", "failed"]
                }
                #expect(
                    try await desk.call("GET /messages?channel=mail")["0.lastError"].contains(
                        "channel named mail"))
            }
            try await TestService.run(configuration, hasSender: false) { desk throws in
                #expect(try await desk.call("GET /channels").json.each("queuedCount") == ["1", "1"])
            }
            try await TestService.run(configuration, at: later) { desk throws in
                await desk.sender.waitUntil(pendingMessageCount: 1)
                #expect(desk.sender.received.map(\.text) == ["Kept"])
                try await desk.call.waitUntil("/messages?channel=inbox", has: "0.state", "sent")
            }
        }
    }

    @Test func aStalledChannelHoldsUpNoOther() async throws {
        try await TestService.run { desk throws in
            for _ in 0..<6 { try await desk.call.create("/messages", "text=A&channel=mail&to=a@example.com") }
            await desk.sender.waitUntil(pendingMessageCount: 4)
            desk.sender.set(mode: .succeed)
            #expect(
                try await desk.call("POST /messages", "text=B", headers: ["Prefer": "wait=30"])["state"]
                    == "sent")
            #expect(desk.sender.received.count == 5)
        }
    }

    @Test(arguments: StoreKind.all) func onlyFinishedMessagesOfTheirAgeAreSwept(store: StoreKind) async throws
    {
        try await TestService.run(on: store, configure: { $0.messageLifetime = .hours(2) }) { desk throws in
            desk.sender.set(mode: .fail)
            for fields in [
                "text=Sent&channel=inbox", "text=Failed", "text=Draft&state=draft",
                "text=Scheduled&sendAt=\(later)",
            ] {
                try await desk.call("POST /messages", fields, headers: ["Prefer": "wait=30"])
            }
            desk.clock.freeze(at: .noon + .hours(1))
            try await desk.call.create("/messages", "text=Young&channel=inbox")
            desk.clock.freeze(at: .noon + .hours(2) + .seconds(1))
            try await desk.call.waitUntil("/messages") {
                $0.json.each("text") == ["Young", "Scheduled", "Draft"]
            }
        }
    }
}

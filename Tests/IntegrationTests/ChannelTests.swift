import Domain
import FrontdeskService
import FrontdeskUseCases
import FrontdeskWire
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

    @Test(arguments: StoreKind.lasting) func whatHasLostItsChannelWaitsForIt(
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
                let channels = try await desk.call("GET /channels").json
                #expect(channels.each("kind") == ["inbox", "inbox", "missing"])
                #expect(channels.each("queuedCount") == ["2", "1", "1"])
                #expect(channels.at("2.lastError").contains("channel named mail"))
            }
            try await TestService.run(configuration, at: later) { desk throws in
                await desk.sender.waitUntil(pendingMessageCount: 3)
                #expect(desk.sender.received.map(\.text).sorted() == ["A", "A", "Kept"])
                try await desk.call.waitUntil("/messages?channel=inbox", has: "0.state", "sent")
            }
        }
    }

    @Test func aRecipientIsNeverLeftInTheInboxUnasked() async throws {
        var configuration = Configuration()
        configuration.store = .memory
        try await TestService.run(configuration, hasSender: false) { desk throws in
            let refusal = try await desk.call("POST /messages", "text=A&to=a@example.com")
            #expect(refusal.faults == ["to:invalid"])
            #expect(refusal["detail"].contains("Set up mail, or name the channel inbox"))
            let draft = try await desk.call.create("/messages", "text=A&to=a@example.com&state=draft")
            #expect(try await desk.call("POST \(draft)/send").faults == ["to:invalid"])
            let toDo = "title=A&dueDate=2032-01-01&remindBefore=1d&remindTo=a@example.com"
            #expect(try await desk.call("POST /todos", toDo).faults == ["remindTo:invalid"])
            #expect(try await desk.call("POST /todos", toDo + "&remindChannel=inbox").status == 201)
            #expect(
                try await desk.call("POST /messages", "text=A&to=a@example.com&channel=inbox")["state"]
                    == "sent")
        }
    }

    @Test(arguments: [ChannelKind.inbox, .slack, .standard, .email])
    func aRecipientTakesTheFirstChannelThatReachesPeople(kindOfDefault: ChannelKind) async throws {
        let base = try TestDesk()
        let kinds = [("default", kindOfDefault), ("post", .email), ("mail", .email)]
        let desk = TestDesk(
            store: base.context.store,
            channels: kinds.map { Channel($0, kind: $1, sender: $1 == .inbox ? nil : base.sender) })
        try await desk.send("A") { $0.fields.set("to", to: .text("a@example.com")) }
        _ = try await desk.toDos.create(
            ToDoInput("title=A&dueDate=2031-03-06&remindBefore=1d&remindTo=a@example.com"))
        try await desk.runJobs(at: .noon + .hours(24))
        let channels = try await desk.messages.list(MessageFilter(), PageRequest()).items.map(
            \.envelope.channel)
        #expect(channels == Array(repeating: kindOfDefault.reachesPeople ? "default" : "mail", count: 2))
    }

    @Test func failedMessagesAreSentAgainUnlessTheyAreOutdated() async throws {
        try await TestService.run(configure: {
            $0.isSandbox = true
            $0.noticeChannel = "mail"
        }) { desk throws in
            try await desk.call("PUT /_sandbox/sender", "mode=fail")
            let event = try await desk.call.create("/events", "startDate=2099-01-01T00:00Z&capacity=9")
            let party = try await desk.call.create("\(event)/participants", "name=A&email=a@example.com")
            try await desk.call("DELETE \(party)")
            try await desk.call.create("/messages", "text=Other+channel")
            try await desk.call("PUT /_sandbox/sender", "mode=succeed")

            let confirmation = try await "/messages/" + desk.call("GET /messages?sort=createdAt")["0.id"]
            #expect(try await desk.call("POST \(confirmation)/send").problem == "409 notice_outdated")
            #expect(try await desk.call("POST /messages/resend").problem == "400 invalid_query")
            #expect(
                try await desk.call("POST /messages/resend?channel=mail").body
                    == #"{"resentCount":1,"outdatedCount":1}"#)
            #expect(
                try await desk.call("GET /messages?sort=createdAt").json.each("state") == [
                    "draft", "sent", "failed",
                ])
            #expect(try await desk.call("GET \(confirmation)")["view.isSendingDisabled"] == "true")
            #expect(try await desk.call("POST \(confirmation)/send").problem == "409 notice_outdated")
            #expect(try await desk.call("POST /channels/mail/resume")["pausedUntil"] == "null")
            #expect(try await desk.call("POST /channels/post/resume").problem == "404 not_found")
        }
    }

    @Test func aStalledChannelHoldsUpNoOther() async throws {
        try await TestService.run { desk throws in
            for _ in 0..<6 { try await desk.call.create("/messages", "text=A&channel=mail&to=a@example.com") }
            await desk.sender.waitUntil(pendingMessageCount: 3)
            desk.sender.set(mode: .succeed)
            #expect(
                try await desk.call("POST /messages", "text=B", headers: ["Prefer": "wait=30"])["state"]
                    == "sent")
            #expect(desk.sender.received.count == 4)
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

import Foundation
import FrontdeskClient
import FrontdeskTesting
import TestSupport
import Testing

/// No test here waits for anything: each control answers only once its effect can be seen.
struct SandboxTests {
    /// For what the typed controls hide: their HTTP.
    func inSandbox(_ body: (Client) async throws -> Void) async throws {
        try await TestService.run(configure: { $0.isSandbox = true }) {
            try await body($0.call)
        }
    }

    @Test func withoutTheFlagNothingIsReachable() async throws {
        try await TestService.run { desk in
            #expect(try await desk.call("POST /_sandbox/reset").status == 404)
            let refusal = try await desk.call("DELETE /todos")
            #expect(
                refusal.problem == "405 method_not_allowed" && refusal.headers["allow"] == "POST, GET, HEAD")
        }
    }

    @Test func sendsAreHeldCountedAndEnded() async throws {
        let sandbox = try await FrontdeskSandbox()
        let desk = sandbox.client
        try await sandbox.setSender(.hold)
        _ = try await concurrently(70) { try await desk.create(.init(text: "\($0)")) }
        #expect(try await sandbox.deliveries().count == 70)
        try await sandbox.failSends(with: "Offline", count: 70)
        #expect(try await Set(desk.messages().all().map(\.lastError)) == ["Offline"])
        let message = try await desk.create(.init(text: "Again"))
        try await sandbox.releaseSends()
        #expect(try await desk.message(message.id).state == .sent)
    }

    @Test func retriesAndSelectabilityFollowTheClock() async throws {
        let sandbox = try await FrontdeskSandbox(retrySchedule: [.seconds(5), .seconds(36_000)])
        let desk = sandbox.client
        try await sandbox.setClock(to: .noon)
        try await sandbox.setSender(.fail("Offline"))
        let message = try await desk.create(.init(text: "A"))
        let event = try await desk.create(.init(startDate: .noon + 36_005, capacity: 1))
        for (seconds, expected) in [
            (4.0, "1 sending true"), (5, "2 sending true"), (36_005, "3 failed false"),
        ] {
            try await sandbox.setClock(to: .noon + seconds)
            let (sent, isSelectable) = try await (desk.message(message.id), desk.event(event.id).isSelectable)
            #expect("\(sent.attemptCount) \(sent.state.rawValue) \(isSelectable)" == expected)
        }
        try await sandbox.setClock(to: nil)
        #expect(try await sandbox.outline().contains("isFrozen: false"))
    }

    @Test func aSendIsHeldOnceEvenAtTheEndOfTime() async throws {
        try await inSandbox { call in
            try await call("PUT /_sandbox/clock", "now=9999-12-31T23:59:59Z")
            try await call("PUT /_sandbox/sender", "mode=hold")
            try await call.create("/messages", "text=A")
            #expect(try await call("GET /_sandbox/sender")["pendingMessageCount"] == "1")
        }
    }

    @Test(arguments: [([], 200), (["https://app.example"], 403)])
    func anyOriginMayCallUnlessSomeAreNamed(origins: [String], status: Int) async throws {
        try await TestService.run(configure: { ($0.isSandbox, $0.corsOrigins) = (true, origins) }) {
            desk throws in
            #expect(
                try await desk.call("GET /todos", headers: ["Origin": "https://other.example"]).status
                    == status)
        }
    }

    @Test func everyBadNetworkRuleIsNamed() async throws {
        try await inSandbox { call throws in
            #expect(
                try await call("PUT /_sandbox/network", #"{"rules":[{},{"status":1},{}]}"#).faults
                    == ["rules[0].hold:required", "rules[1].status:out_of_range", "rules[2].hold:required"])
        }
    }

    @Test func networkRulesApplyInTurnAndNeverToTheControls() async throws {
        try await inSandbox { call in
            let rules =
                #"{"rules":[{"method":"POST","path":"/todos","hold":true},{"path":"/*","times":1,"status":500},{"times":1,"drop":true},{"delayMs":1}]}"#
            try await call("PUT /_sandbox/network", rules)
            let held = try await call.open("POST /todos", "title=A")
            #expect(
                try await call("GET /_sandbox/network?pendingRequestCount=1")["pendingRequestCount"] == "1")
            #expect(try await call("GET /todos").problem == "500 sandbox_fault")
            #expect(try await call.open("GET /todos").rest() == "")
            #expect(try await call("GET /todos").body == "[]")
            try await call("POST /_sandbox/network/release")
            #expect(try await call("GET /_sandbox/state")["todos.0.title"] == "A")
            #expect(try await held.reply().status == 201)
            #expect(
                try await call("PUT /_sandbox/network", #"{"rules":[{"hold":true,"drop":true}]}"#).status
                    == 422)
        }
    }

    @Test func heldRequestsAreReleasedInOrderEvenIfOneWaitsForTheSender() async throws {
        try await inSandbox { call in
            try await call("PUT /_sandbox/sender", "mode=hold")
            try await call("PUT /_sandbox/network", #"{"rules":[{"method":"POST","hold":true}]}"#)
            var held: [TestConnection] = []
            for number in 1...8 {
                held.append(
                    try await call.open("POST /messages", "text=\(number)", headers: ["Prefer": "wait=30"]))
                try await call("GET /_sandbox/network?pendingRequestCount=\(number)")
            }
            try await call("POST /_sandbox/network/release")
            #expect(
                try await call("POST /_sandbox/sender/release").json["received"]?.each("text")
                    == (1...8).map(String.init))
            for wire in held { #expect(try await wire.reply()["state"] == "sent") }
        }
    }

    @Test func settingTheClockToTheNextAttemptMakesIt() async throws {
        let sandbox = try await FrontdeskSandbox(retrySchedule: [.seconds(3600)])
        try await sandbox.setSender(.fail("Offline"))
        let id = try await sandbox.client.create(.init(text: "A")).id
        try await sandbox.setClock(to: sandbox.client.message(id).nextAttemptAt)
        #expect(try await sandbox.client.message(id).attemptCount == 2)
    }

    @Test func aResetEndsWhatIsHeldAndLeavesNoTrace() async throws {
        try await inSandbox { call in
            func state() async throws -> [String] {
                let state = try await call("GET /_sandbox/state")
                return ["clock.isFrozen", "sender", "geocoder", "network", "messages", "todos", "events"].map
                { state[$0] }
            }
            let fresh = try await state()
            try await call("PUT /_sandbox/clock", "now=2031-03-04T00:00:00Z")
            try await call("PUT /_sandbox/sender", "mode=hold")
            try await call("PUT /_sandbox/geocoder", #"{"addresses":{"Here":{"latitude":1,"longitude":2}}}"#)
            try await call.create("/messages", "text=A")
            #expect(try await call("POST /todos", "title=A&address=Here")["coordinate.longitude"] == "2.0")
            try await call("PUT /_sandbox/network", #"{"rules":[{"hold":true}]}"#)
            let held = try await call.open("POST /todos", "title=B")
            try await call("GET /_sandbox/network?pendingRequestCount=1")
            try await call("POST /_sandbox/reset")
            #expect(try await held.reply().status == 503)
            #expect(try await state() == fresh)
        }
    }

    @Test func withGuestsTheSampleShowsWhatTheirPageCan() async throws {
        let sandbox = try await FrontdeskSandbox(timeZone: "UTC", takesGuests: true)
        let desk = sandbox.client
        try await sandbox.reset(withSample: true)
        #expect(
            try await Set(desk.guests.events().all().map(\.unavailableReason)) == [nil, .full, .notBookable])
        #expect(try await desk.participants(status: .waiting).all().map(\.waitlistPosition) == [1, 2])
        #expect(
            try await desk.messages(state: .sent, isNotice: true).all().compactMap(\.cause?.type).sorted()
                == ["booking.confirmed", "booking.waiting", "booking.waiting"])
    }

    @Test func theSampleHasEveryKindOfEventAndReadsAsATree() async throws {
        try await inSandbox { call in
            try await call("POST /_sandbox/reset", #"{"sample":true}"#)
            #expect(
                try await call.all("/events").each("unavailableReason") == [
                    "started", "full", "not_bookable", "null", "null",
                ])
            #expect(
                try await call("GET /_sandbox/state", headers: ["Accept": "text/plain"]).body.contains(
                    "\n    title: \"Buy milk\"\n"))
            try await call("DELETE /todos")
            #expect(try await call("GET /todos").body == "[]")
        }
    }
}

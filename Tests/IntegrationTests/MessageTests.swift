import Domain
import FrontdeskService
import FrontdeskTelemetry
import FrontdeskUseCases
import FrontdeskWaiting
import TestSupport
import Testing

struct MessageTests {
    @Test(arguments: StoreKind.all) func sendingIsDisabledExactlyWhileTheDraftIsEmpty(store: StoreKind)
        async throws
    {
        try await TestService.run(on: store) { desk in
            let path = try await desk.call.create("/messages", #"{"state":"draft"}"#)
            #expect(try await desk.call("GET \(path)")["view.isSendingDisabled"] == "true")
            #expect(try await desk.call("POST \(path)/send").faults == ["text:required"])
            #expect(
                try await desk.call("PATCH \(path)", #"{"text":"Hello"}"#)["view.isSendingDisabled"]
                    == "false")
            #expect(try await desk.call("PATCH \(path)", #"{"text":""}"#)["view.isSendingDisabled"] == "true")
            #expect(try await desk.call("PATCH \(path)", #"{"state":"sent"}"#).faults == ["state:invalid"])
        }
    }

    @Test(arguments: StoreKind.all) func aHeldSendAllowsNoSecondAndThenClears(store: StoreKind) async throws {
        try await TestService.run(on: store) { desk in
            let path = try await desk.call.create("/messages", #"{"text":"Hello"}"#)
            await desk.sender.waitUntil(pendingMessageCount: 1)
            #expect(
                try await desk.call("GET \(path)")["view"]
                    == #"{"message":"Hello","buttonTitle":"Sending...","isSendingDisabled":true,"errorText":null}"#
            )
            #expect(try await desk.call("POST \(path)/send").problem == "409 already_sending")
            #expect(try await desk.call("POST \(path)/cancel").problem == "409 attempt_in_flight")
            desk.sender.releasePending()
            let sent = try await desk.call.waitUntil(path, has: "state", "sent")
            #expect(
                sent["view"]
                    == #"{"message":"","buttonTitle":"Send","isSendingDisabled":true,"errorText":null}"#)
            #expect(desk.sender.received.map(\.text) == ["Hello"])
            #expect(try await desk.call("PATCH \(path)", "text=Other").problem == "409 already_sent")
        }
    }

    @Test(arguments: StoreKind.all) func aFailedSendKeepsTheMessageAndAllowsAnotherTry(store: StoreKind)
        async throws
    {
        try await TestService.run(on: store) { desk in
            let path = try await desk.call.create("/messages", #"{"text":"Hello"}"#)
            await desk.sender.waitUntil(pendingMessageCount: 1)
            desk.sender.failPending(with: "No connection")
            let failed = try await desk.call.waitUntil(path, has: "state", "failed")
            #expect(
                failed["view"]
                    == #"{"message":"Hello","buttonTitle":"Send","isSendingDisabled":false,"errorText":"No connection"}"#
            )
            #expect(try await desk.call("POST \(path)/send")["view.errorText"] == "null")
            #expect(try await desk.call.all("\(path)/attempts").each("error") == ["No connection"])
        }
    }

    @Test(arguments: StoreKind.all) func theWorkerWakesWhenARetryIsDue(store: StoreKind) async throws {
        try await TestService.run(on: store, configure: { $0.retryDelays = [.hours(1)] }) { desk in
            desk.sender.set(mode: .fail, errorText: "Down")
            let first = try await desk.call(
                "POST /messages", "text=Hello", headers: ["Prefer": "respond-async, wait=99"])
            #expect(
                [first["state"], first["lastError"], first.headers["preference-applied"]] == [
                    "sending", "Down", "wait=30",
                ])
            let once = try await desk.call(
                "POST /messages", "text=Now&retry=false", headers: ["Prefer": "wait=30"])
            #expect(once.status == 201 && once["state"] == "failed")
            desk.sender.set(mode: .succeed)
            desk.clock.freeze(at: Instant.noon + .hours(2))
            #expect(
                try await desk.call.waitUntil("/messages/\(first["id"])", has: "state", "sent")[
                    "attemptCount"] == "2")
        }
    }

    @Test(.timeLimit(.minutes(5))) func anOutcomeThatCannotBeStoredIsLogged() async throws {
        try await StoreKind.file.withLocation { location in
            let id = try await location.withStore { store in
                let id = try await TestDesk(store: store).send("Hello").id
                let inTheWay = Attempt(
                    messageID: id, number: 1, startedAt: .noon, duration: .zero, status: nil, error: nil)
                try await store.write { try $0.insert(inTheWay) }
                return id
            }
            var configuration = Configuration()
            configuration.store = location
            let (lines, logged) = (Recorder<UInt8>(), Signal())
            let output = LogOutput { batch in
                lines.add(contentsOf: batch)
                logged.close()
            }
            try await TestService.run(configuration, log: Log(level: .error, format: .text, output: output)) {
                desk throws in
                await desk.sender.waitUntil(pendingMessageCount: 1)
                desk.sender.releasePending()
                await logged.waitUntilClosed()
                #expect(String(decoding: lines.all, as: UTF8.self).contains("UNIQUE constraint"))
                #expect(try await desk.call("DELETE /messages/\(id)").status == 204)
            }
        }
    }

}

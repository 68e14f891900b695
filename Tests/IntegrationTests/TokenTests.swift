import Domain
import FrontdeskStorage
import FrontdeskTelemetry
import FrontdeskWaiting
import TestSupport
import Testing

@testable import FrontdeskService

struct TokenTests {
    func run(on store: StoreKind = .memory, _ body: (TestService) async throws -> Void) async throws {
        try await TestService.run(on: store, configure: { $0.token = "s3cret" }, body)
    }

    @Test(arguments: StoreKind.all) func theSecretIsShownOnceAndNotStored(store: StoreKind) async throws {
        try await run(on: store) { desk throws in
            let key = ["Idempotency-Key": "k"]
            let first = try await desk.call("POST /tokens", FullRequest.token, headers: key)
            let secret = first["secret"]
            #expect(secret.wholeMatch(of: /fd_[0-9a-f]{64}/) != nil)
            let again = try await desk.call("POST /tokens", FullRequest.token, headers: key)
            #expect([again["id"], again["secret"]] == [first["id"], "null"])
            #expect(try await desk.call.as(secret)("GET /tokens/current")["name"] == "Cron")
            #expect(try await !desk.call("GET /tokens").body.contains(/secret/))
            #expect(try await !desk.service.store.export().contains(secret.dropFirst(3)))
        }
    }

    @Test func aTokenWorksAfterAnExportAndAnImport() async throws {
        try await run { old throws in
            let secret = try await old.call("POST /tokens", "name=A&scopes=todos:write")["secret"]
            let (key, body) = (["Idempotency-Key": "k"], "title=Milk")
            let id = try await old.call.as(secret)("POST /todos", body, headers: key)["id"]
            try await run { new throws in
                try await new.service.store.import(old.service.store.export())
                #expect(try await new.call.as(secret)("POST /todos", body, headers: key)["id"] == id)
                #expect(try await new.call("POST /todos", body, headers: key)["id"] != id)
            }
        }
    }

    @Test func badInputIsNamedAllAtOnce() async throws {
        try await run { desk throws in
            let reply = try await desk.call(
                "POST /tokens", #"{"scopes":["todos:read","todo"],"expiresAt":"2001-01-01T00:00Z"}"#)
            #expect(reply.faults == ["expiresAt:out_of_range", "name:required", "scopes:invalid"])
            #expect(reply["detail"].contains("todos:write"))
            #expect(
                try await desk.call("POST /tokens", #"{"name":"A","scopes":[]}"#).faults == [
                    "scopes:required"
                ])
        }
    }

    @Test func withNoOwnerTokenThereAreNone() async throws {
        try await TestService.run { desk throws in
            for line in ["GET /tokens", "POST /tokens", "GET /tokens/current", "DELETE /tokens/\(ID.max)"] {
                #expect(try await desk.call(line).problem == "409 auth_disabled")
            }
        }
    }

    @Test(arguments: StoreKind.all) func eachCallerHasItsOwnKeys(store: StoreKind) async throws {
        try await run(on: store) { desk throws in
            let calls = try await [
                desk.call, desk.call.issue("todos:write").call, desk.call.issue("todos:write").call,
            ]
            var ids: [String] = []
            for call in calls + calls {
                ids.append(try await call("POST /todos", "title=A", headers: ["Idempotency-Key": "k"])["id"])
            }
            #expect(Set(ids).count == 3)
            #expect(ids.prefix(3) == ids.suffix(3))
        }
    }

    @Test func aUseIsRecordedOnceAnHour() async throws {
        try await run { desk throws in
            let (call, path) = try await desk.call.issue("todos:read")
            #expect(try await desk.call("GET \(path)")["lastUsedAt"] == "null")
            for (minutes, recorded) in [(0, 0), (59, 0), (61, 61)] {
                desk.clock.freeze(at: .noon + .seconds(60 * minutes))
                try await call("GET /todos")
                try await desk.call.waitUntil(
                    path, has: "lastUsedAt", "\(Instant.noon + .seconds(60 * recorded))")
            }
        }
    }

    @Test(arguments: StoreKind.all) func aStreamCarriesOnlyWhatItsTokenMayRead(store: StoreKind) async throws
    {
        try await run(on: store) { desk throws in
            let call = try await desk.call.issue("todos:read").call
            #expect(try await call("GET /changes?types=todo,message")["scope"] == "messages:read")
            let (own, owners) = try await (call.open("GET /changes"), desk.call.open("GET /changes"))
            _ = try await (own.reply(), owners.reply())
            _ = try await desk.call.issue("todos:read")
            try await desk.call.create("/messages", "text=Hidden&state=draft")
            try await desk.call.create("/todos", "title=Shown")
            #expect(try await own.nextEvent()["event"] == "todo.created")
            #expect(try await owners.nextEvent()["event"] == "message.created")
        }
    }

    @Test(arguments: StoreKind.all, [true, false]) func aStreamEndsWithItsToken(
        store: StoreKind, expires: Bool
    ) async throws {
        try await run(on: store) { desk throws in
            let (call, path) = try await desk.call.issue(
                "todos:read", "&expiresAt=\(Instant.noon + .seconds(5))")
            let stream = try await call.open("GET /changes")
            _ = try await stream.reply()
            if expires {
                desk.clock.freeze(at: .noon + .seconds(5))
            } else {
                try await desk.call("DELETE \(path)")
            }
            #expect(try await call("GET /todos").status == 401)
            try await desk.call.create("/todos", "title=Late")
            let rest = try await stream.rest()
            #expect(rest.hasSuffix("0\r\n\r\n"))
            #expect(!rest.contains("Late") && !rest.contains("\n:\n\n"))
        }
    }

    @Test(.enabled(if: StoreKind.postgresURL != nil)) func anotherReplicaEndsTheStreamOfADeletedToken()
        async throws
    {
        try await StoreKind.postgres.withLocation { location in
            var configuration = Configuration()
            (configuration.store, configuration.token) = (location, "s3cret")
            try await TestService.run(configuration) { one in
                try await TestService.run(configuration) { other in
                    let token = try await one.call("POST /tokens", "name=Stream&scopes=todos:read")
                    let call = other.call.as(token["secret"])
                    let stream = try await call.open("GET /changes")
                    #expect(try await stream.reply().status == 200)
                    try await one.call("DELETE /tokens/\(token["id"])")
                    #expect(try await !stream.rest().contains("\n:\n\n"))
                    #expect(try await call("GET /changes").status == 401)
                }
            }
        }
    }

    @Test func noSecretReachesTheLog() async throws {
        let (written, logged) = (Recorder<UInt8>(), Signal())
        let output = LogOutput {
            written.add(contentsOf: $0)
            logged.fire()
        }
        var configuration = Configuration()
        (configuration.store, configuration.token) = (.memory, "s3cret")
        try await TestService.run(configuration, log: Log(level: .debug, format: .text, output: output)) {
            desk throws in
            let secret = try await desk.call("POST /tokens", FullRequest.token)["secret"]
            try await desk.call.as(secret)("GET /messages?token=\(secret)")
            // Someone has taken the secret for the id.
            try await desk.call("DELETE /tokens/\(secret)")
            await logged.wait { String(decoding: written.all, as: UTF8.self).contains("status=404") }
            #expect(!String(decoding: written.all, as: UTF8.self).contains(secret.dropFirst(3)))
        }
    }
}

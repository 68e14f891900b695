import FrontdeskJSON
import TestSupport
import Testing

/// Input as real clients and proxies send it, and replies as they read them.
struct OutsideContractTests {
    @Test(arguments: [
        ("/messages", "text=See https://example.com/p?size=2&id=77", "id"),
        ("/messages", "text=See www.example.com/p?q=a+b&title=Shoes", "title"),
        ("/messages", "text=http://example.com?a=1&retry=false", "retry"),
        ("/todos", "title=A&description=https://example.com/p?a=1&url=b", "url"),
        ("/events", "capacity=1&startDate=2032-01-01T00:00Z&title=https://example.com/?a=1&ID=2", "ID"),
        ("/events/next-available/participants", "name=https://example.com/?a=1&eventId=2", "eventId"),
    ])
    func aLinkThatAFormWouldCutIsRefusedWithTheCure(path: String, form: String, name: String) async throws {
        try await TestService.run { desk in
            let reply = try await desk.call("POST \(path)", form)
            #expect(reply.problem == "422 validation_failed")
            #expect(reply.json["errors"]?.each("field") == [name])
            #expect(reply["detail"].contains("--data-urlencode"))
        }
    }

    @Test(arguments: [
        ("state=draft&text=https://example.com/p?a=1", "https://example.com/p?a=1"),
        ("id=7&text=https://example.com/p?a=1", "https://example.com/p?a=1"),
        ("text=https%3A%2F%2Fexample.com%2Fp%3Fa%3D1&id=7", "https://example.com/p?a=1"),
        ("text=https://example.com/p?a=1 is it&id=7", "https://example.com/p?a=1 is it"),
        ("text=Really?&id=7", "Really?"),
    ])
    func otherFormsAreRead(form: String, text: String) async throws {
        try await TestService.run { desk in
            let reply = try await desk.call("POST /messages", form)
            #expect(reply["text"] == text)
        }
    }

    @Test(arguments: StoreKind.all) func anInvisibleCharacterMakesNoNewAddress(store: StoreKind) async throws
    {
        try await TestService.run(on: store) { desk in
            let path = try await desk.call.create("/events", event(in: 1, capacity: 9)) + "/participants"
            try await desk.call.create(path, "name=A&email=a@example.com")
            for email in [
                "a@example.com\u{200B}", "\u{FEFF}A@example.com", "a\u{AD}@exam\u{A0}ple.com\u{202C}",
            ] {
                #expect(
                    try await desk.call("POST \(path)", "name=A&email=\(email)").problem
                        == "409 already_booked")
            }

        }
    }

    @Test func noLineReaderSplitsAChange() async throws {
        try await TestService.run { desk in
            let stream = try await desk.call.open("GET /changes")
            _ = try await stream.nextFrame()
            try await desk.call.create("/todos", "title=A&description=a\u{2028}b\u{2029}c\u{85}d\u{2027}")
            let data = try #require(await stream.nextEvent()["data"])
            #expect(data.filter { $0.isNewline } == "")
            #expect(try JSON(data).at("resource.description") == "a\u{2028}b\u{2029}c\u{85}d\u{2027}")
        }
    }

    @Test func aTagWorksWeakenedOrPercentEncoded() async throws {
        try await TestService.run { desk in
            let path = try await desk.call.create("/todos", "title=A")
            let spellings: [(String) -> String] = [
                { "W/\($0)" }, { $0.replacing("\"", with: "%22") },
                { "W%2F" + $0.replacing("\"", with: "%22") },
            ]
            for spell in spellings {
                let tag = spell(try #require(await desk.call("GET \(path)").headers["etag"]))
                #expect(try await desk.call("GET \(path)", headers: ["If-None-Match": tag]).status == 304)
                #expect(
                    try await desk.call("PATCH \(path)", "title=B", headers: ["If-Match": tag]).status == 200)
                #expect(
                    try await desk.call("PATCH \(path)", "title=C", headers: ["If-Match": tag]).status == 412)
            }
        }
    }

    @Test func preferWorksPercentEncoded() async throws {
        try await TestService.run { desk in
            desk.sender.set(mode: .succeed)
            let reply = try await desk.call(
                "POST /messages", "text=A", headers: ["Prefer": "respond-async%2C%20wait%3D25"])
            #expect(reply.headers["preference-applied"] == "wait=25")
        }
    }

    @Test func everyReplySaysHowToCacheIt() async throws {
        try await TestService.run { desk in
            let path = try await desk.call.create("/todos", "title=A")
            for line in [
                "GET \(path)", "GET /todos", "GET /health", "GET /metrics", "GET /nothing", "DELETE \(path)",
                "GET x",
            ] {
                #expect(try await desk.call(line).headers["cache-control"] == "private, no-cache", "\(line)")
            }
            #expect(try await desk.call("GET /changes").headers["cache-control"] == "no-store")
            #expect(try await desk.call("GET /todos").headers["content-type"] == "application/json")
        }
    }

    @Test func thePageAndTheSpecAreRevalidated() async throws {
        try await TestService.run { desk in
            for path in ["/", "/page/staff/app.js", "/openapi.yaml"] {
                let tag = try #require(
                    await desk.call("GET \(path)", headers: ["Accept": "text/html"]).headers["etag"])
                let again = try await desk.call(
                    "GET \(path)", headers: ["Accept": "text/html", "If-None-Match": tag])
                #expect(again.status == 304)
                #expect([again.headers["etag"], again.headers["cache-control"]] == [tag, "no-cache"])
            }
        }
    }

    @Test(arguments: [("chunked, gzip", 400), ("gzip", 400), ("gzip, chunked", 501)])
    func aTransferCodingIsUnknownOnlyBeforeChunked(codings: String, status: Int) async throws {
        try await TestService.run { desk in
            let connection = try TestConnection(port: desk.call.port)
            try await connection.send(
                "POST /todos HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: \(codings)\r\n\r\n")
            #expect(try await connection.reply().status == status)
        }
    }
}

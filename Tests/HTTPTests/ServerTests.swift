import Domain
import Foundation
import FrontdeskWaiting
import TestSupport
import Testing

@testable import FrontdeskHTTP

/// Echoes, except that `/slow` waits for its gate, `/private` is refused early and `/small` takes four bytes.
private struct Echo: Responder {
    let arrived = Signal()
    let gate = Signal()

    func bodyLimit(for head: Request) -> Int { head.path == "/small" ? 4 : 1 << 20 }

    func refusal(of head: Request) -> Response? { head.path == "/private" ? Response(status: 401) : nil }

    func respond(to error: ProtocolError, head: Request?) -> Response { Response(status: error.status) }

    func respond(to request: Request, from peer: IPAddress?, hasRoom: (Int) -> Bool, hangUp: Signal) async
        -> Response
    {
        switch request.path {
        case "/none": return Response(status: 204)
        case "/large" where !hasRoom(8 << 20): return Response(status: 503)
        case "/endless":
            return Response(
                status: 200,
                body: .stream { write in
                    var piece: [UInt8]
                    repeat { piece = Array(repeating: 97, count: 1 << 20) } while await write(&piece)
                    gate.close()
                })
        case "/large": return Response(contentType: "text/plain", bytes: Array(repeating: 97, count: 8 << 20))
        case "/stream", "/broken":
            return Response(
                status: 200,
                body: .stream { write in
                    var piece = Array("piece".utf8)
                    _ = await write(&piece)
                    if request.path == "/broken" { throw CancellationError() }
                })
        case "/slow":
            arrived.close()
            await gate.waitUntilClosed()
        default: break
        }
        return Response(contentType: "text/plain\r\nForged: 1", bytes: request.path.utf8 + request.body)
    }
}

private func get(_ path: String, _ headers: String = "") -> String {
    "GET \(path) HTTP/1.1\r\nHost: h\r\n\(headers)\r\n"
}
private func post(_ path: String, length: Int, _ headers: String = "") -> String {
    "POST \(path) HTTP/1.1\r\nHost: h\r\nContent-Length: \(length)\r\n\(headers)\r\n"
}

/// Each test runs on both pollers.
@Suite(.serialized) struct ServerTests {
    private let echo = Echo()

    func serving(
        _ isPortable: Bool, configure: (inout Server.Options) -> Void = { _ in },
        _ body: (TestConnection, Int, Server) async throws -> Void
    ) async throws {
        var configuration = Server.Options()
        configuration.usesPortablePoller = isPortable
        configuration.loopCount = 1
        configure(&configuration)
        let listener = try Listener(host: "127.0.0.1", port: 0)
        let server = Server(on: listener, configuration, responder: echo)
        try await cleaningUp(with: { await server.shutDown(by: .now) }) {
            try await body(TestConnection(port: listener.port), listener.port, server)
        }
    }

    /// There is one loop, so once it has answered another client it has seen all that the first has sent.
    func openGate(port: Int) async throws {
        await echo.arrived.waitUntilClosed()
        try await Client(port: port)("GET /")
        echo.gate.close()
    }

    @Test(arguments: [false, true]) func pipelinedRepliesKeepTheirOrderAfterAHalfClose(isPortable: Bool)
        async throws
    {
        try await serving(isPortable) { wire, port, _ in
            try await wire.send(get("/slow") + get("/large") + get("/last"))
            wire.finishSending()
            try await openGate(port: port)
            #expect(try await wire.reply().body == "/slow")
            #expect(try await wire.reply().body.utf8.count == 8 << 20)
            #expect(try await wire.reply().body == "/last")
            #expect(try await wire.rest() == "")
        }
    }

    @Test(arguments: [false, true]) func aHalfCloseDoesNotEndTheRequestInHand(isPortable: Bool) async throws {
        try await serving(isPortable) { wire, port, _ in
            try await wire.send(get("/slow"))
            wire.finishSending()
            try await openGate(port: port)
            #expect(try await wire.reply().body == "/slow")
        }
    }

    @Test(arguments: [false, true]) func headAnd204CarryNoBodyAndEveryReplyADate(isPortable: Bool)
        async throws
    {
        try await serving(isPortable) { wire, _, _ in
            try await wire.send(
                "HEAD /abc HTTP/1.1\r\nHost: h\r\n\r\n" + get("/none", "Connection: TE, Close\r\n"))
            let (head, none) = (try await wire.reply(toHead: true), try await wire.reply())
            #expect(head.headers["content-length"] == "4" && head.headers["forged"] == nil)
            #expect(none.status == 204 && none.headers["content-length"] == nil)
            #expect(none.headers["date"]?.wholeMatch(of: /\w{3}, \d\d \w{3} \d{4} \d\d:\d\d:\d\d GMT/) != nil)
            #expect(try await wire.rest() == "")
        }
    }

    @Test(arguments: [false, true]) func http10KeepsAliveOnlyWhenAskedAndGetsNoChunks(isPortable: Bool)
        async throws
    {
        try await serving(isPortable) { wire, port, _ in
            try await wire.send(
                "GET /a HTTP/1.0\r\nConnection: keep-alive\r\n\r\nGET /stream HTTP/1.0\r\n\r\n")
            #expect(try await wire.reply().headers["connection"] == "keep-alive")
            #expect(try await wire.rest().hasSuffix("close\r\n\r\npiece"))
            #expect(
                try await Client(port: port).open("GET /stream").rest().hasSuffix(
                    "chunked\r\n\r\n5\r\npiece\r\n0\r\n\r\n"))
            #expect(try await Client(port: port).open("GET /broken").rest().hasSuffix("\r\npiece\r\n"))
        }
    }

    @Test(arguments: [false, true]) func continueComesBeforeTheBody(isPortable: Bool) async throws {
        try await serving(isPortable) { wire, _, _ in
            try await wire.send(post("/", length: 2, "Expect: 100-Continue\r\n"))
            #expect(try await wire.reply().status == 100)
            try await wire.send("ab")
            #expect(try await wire.reply().body == "/ab")
        }
    }

    @Test(arguments: [false, true]) func eachRequestHasItsOwnBodyLimit(isPortable: Bool) async throws {
        try await serving(isPortable) { wire, _, _ in
            try await wire.send(post("/small", length: 4) + "abcd" + post("/", length: 5) + "abcde")
            #expect(try await wire.reply().body == "/smallabcd")
            #expect(try await wire.reply().body == "/abcde")
            try await wire.send(post("/small", length: 5, "Expect: 100-continue\r\n"))
            #expect(try await wire.reply().status == 413)
        }
    }

    @Test(arguments: [false, true], [("/private", 1 << 20, 401), ("/", 2 << 20, 413)])
    func anEarlyRefusalReachesASenderWhoseBodyIsNeverARequest(
        isPortable: Bool, case: (path: String, length: Int, status: Int)
    ) async throws {
        try await serving(isPortable) { wire, _, _ in
            try await wire.send(
                post(`case`.path, length: `case`.length) + String(repeating: get("/smuggled"), count: 200_000)
            )
            #expect(try await wire.reply().status == `case`.status)
            #expect(try await wire.rest() == "")
        }
    }

    @Test(arguments: [false, true]) func silentClientsTimeOut(isPortable: Bool) async throws {
        try await serving(isPortable, configure: { $0.requestTimeout = .milliseconds(20) }) { wire, _, _ in
            try await wire.send("GET / HT")
            #expect(try await wire.reply().status == 408)
        }
        try await serving(isPortable, configure: { $0.idleTimeout = .milliseconds(20) }) {
            wire, _, _ throws in
            #expect(try await wire.rest() == "")
        }
    }

    @Test(arguments: [false, true]) func pastItsBoundsTheServerAnswers503(isPortable: Bool) async throws {
        try await serving(isPortable, configure: { $0.maximumBufferedBytes = 10_000 }) { _, port, _ throws in
            let call = Client(port: port)
            #expect(try await call("POST /", String(repeating: "a", count: 20_000)).status == 503)
            #expect(try await call("GET /large").status == 503)
            #expect(try await call("POST /", String(repeating: "a", count: 9000)).status == 200)
        }
        try await serving(isPortable, configure: { $0.maximumConnections = 1 }) { wire, port, _ in
            try await wire.send(get("/slow"))
            await echo.arrived.waitUntilClosed()
            #expect(try await Client(port: port)("GET /").status == 503)
            echo.gate.close()
            #expect(try await wire.reply().status == 200)
        }
    }

    @Test(arguments: [false, true]) func withNoRoomAStalledStreamIsDropped(isPortable: Bool) async throws {
        try await serving(
            isPortable, configure: { ($0.maximumBufferedBytes, $0.requestTimeout) = (1 << 20, .hours(1)) }
        ) { wire, _, _ in
            try await wire.send(get("/endless"))
            await echo.gate.waitUntilClosed()
            #expect(try await !wire.rest().hasSuffix("0\r\n\r\n"))
        }
    }

    @Test(arguments: [false, true]) func withNoRoomWhatIsPipelinedIsDropped(isPortable: Bool) async throws {
        try await serving(isPortable, configure: { $0.maximumBufferedBytes = 5000 }) { wire, port, _ in
            try await wire.send(get("/slow") + String(repeating: get("/next"), count: 400))
            try await openGate(port: port)
            #expect(try await wire.reply().headers["connection"] == "close")
            #expect(try await wire.rest() == "")
        }
    }

    /// A child process shares its parent's descriptors between its fork and its exec.
    @Test func aShutdownFreesThePortAlsoWhileItsSocketIsShared() async throws {
        let listener = try Listener(host: "127.0.0.1", port: 0)
        let shared = dup(listener.sockets[0].descriptor)
        defer { close(shared) }
        await Server(on: listener, Server.Options(), responder: echo).shutDown(by: .now)
        var (isListening, size) = (Int32(1), socklen_t(4))
        getsockopt(shared, SOL_SOCKET, SO_ACCEPTCONN, &isListening, &size)
        #expect(isListening == 0)
    }

    @Test(arguments: [false, true]) func aShutdownAnswersWhatIsInFlight(isPortable: Bool) async throws {
        try await serving(isPortable) { wire, port, server in
            try await wire.send(get("/slow"))
            await echo.arrived.waitUntilClosed()
            let shutdown = Task { await server.shutDown(by: .now + .seconds(60)) }
            while try await Client(port: port)("GET /").headers["connection"] != "close" {}
            echo.gate.close()
            #expect(try await wire.reply().body == "/slow")
            await shutdown.value
            #expect(try await wire.rest() == "")
        }
    }
}

import Foundation
import FrontdeskClient
import FrontdeskHTTP
import FrontdeskTesting
import FrontdeskWaiting
import TestSupport
import Testing

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// `URLSessionTransport` against a server that answers as a proxy might.
struct TransportTests {
    final class Peer: Responder {
        let paths = Recorder<String>()
        let (arrived, left) = (Signal(), Signal())

        func stream(to write: Response.Write) async {
            var bytes = Array("id: 1\n\n".utf8)
            _ = await write(&bytes)
            await Signal().waitUntilClosed()
            left.close()
        }

        func bodyLimit(for head: Request) -> Int { 1 << 20 }
        func refusal(of head: Request) -> Response? { nil }
        func respond(to error: ProtocolError, head: Request?) -> Response { Response(status: 400) }

        func respond(to request: Request, from peer: IPAddress?, hasRoom: (Int) -> Bool, hangUp: Signal) async
            -> Response
        {
            paths.add(request.path + (request.headers["cookie"] ?? ""))
            var response = Response(contentType: "text/html", bytes: Array("<html>".utf8))
            switch request.path {
            case "/desk/health":
                response.status = 401
                response.add("Set-Cookie", "session=first")
                response.add("WWW-Authenticate", #"Basic realm="Staff""#)
            case "/desk/ready":
                response.status = 307
                response.add("Location", "/elsewhere")
            case "/desk/changes":
                response = Response(
                    status: 200,
                    body: .stream { await self.stream(to: $0) })
                response.add("Content-Type", "text/event-stream")
            default:
                arrived.close()
                await hangUp.wait(since: 0)
                left.close()
            }
            return response
        }
    }

    func withPeer(_ body: (Frontdesk, Peer) async throws -> Void) async throws {
        let (peer, listener) = (Peer(), try Listener(host: nil, port: 0))
        let server = Server(on: listener, Server.Options(), load: ServerLoad(), responder: peer)
        try await cleaningUp {
            await server.shutDown(by: .now)
        } _: {
            var desk = Frontdesk(url: try #require(URL(string: "http://127.0.0.1:\(listener.port)/desk/")))
            desk.timeout = .seconds(600)
            try await body(desk, peer)
        }
    }

    @Test(.timeLimit(.minutes(1))) func aBasicChallengeIsAReplyLikeAnyOther() async throws {
        try await withPeer { desk, _ throws in #expect(try await problem(of: desk.checkHealth)?.status == 401)
        }
    }

    @Test func noCookieIsKept() async throws {
        try await withPeer { desk, peer in
            for _ in 1...2 { try? await desk.checkHealth() }
            #expect(peer.paths.all == ["/desk/health", "/desk/health"])
        }
    }

    @Test func aPrintedClientHidesItsToken() throws {
        let desk = Frontdesk(url: try #require(URL(string: "http://localhost")), token: "s3cret")
        #expect(!String(reflecting: desk).contains("s3cret"))
    }

    @Test func aRedirectIsNotFollowed() async throws {
        try await withPeer { desk, peer throws in
            #expect(try await problem(of: desk.checkReadiness)?.status == 307)
            #expect(peer.paths.all == ["/desk/ready"])
        }
    }

    @Test func cancellingATaskClosesItsConnection() async throws {
        try await withPeer { desk, peer in
            let call = Task { try await desk.about() }
            await peer.arrived.waitUntilClosed()
            call.cancel()
            await #expect(throws: CancellationError.self) { try await call.value }
            await peer.left.wait(until: .now + .seconds(20)) { false }
            #expect(peer.left.isClosed)
        }
    }

    @Test func aSilentServerIsGivenUpOnAndNotAskedAgain() async throws {
        try await withPeer { desk, _ in
            let pauses = Recorder<Duration>()
            var desk = desk
            desk.timeout = .milliseconds(50)
            desk.pause = { pauses.add($0) }
            let error = await #expect(throws: URLError.self) { try await desk.about() }
            #expect(error?.code == .timedOut)
            #expect(pauses.all == [])
        }
    }

    @Test(arguments: ["example.com/desk", "localhost:8080", "http://"])
    func aURLThatLeadsNowhereFailsAtOnce(text: String) async throws {
        var desk = Frontdesk(url: try #require(URL(string: text)))
        desk.pause = { _ in throw CancellationError() }
        let error = await #expect(throws: URLError.self) { try await desk.checkHealth() }
        #expect(error?.code == .badURL)
        await #expect(throws: URLError.self) { try await desk.changes(after: "1").first { _ in true } }
    }

    @Test(arguments: ["POST", "PATCH"]) func aWriteWhoseReusedConnectionClosesFailsAtOnce(method: String)
        async throws
    {
        let sandbox = try await FrontdeskSandbox()
        var desk = Frontdesk(url: sandbox.url)
        desk.retryDelays = []
        desk.timeout = .seconds(600)
        let toDo = try await desk.create(.init(title: "Milk"))
        try await sandbox.setNetwork(.drop(method, times: 1))
        // Sent again without its body, it would end in the server's 408.
        await #expect(throws: URLError.self) {
            try await method == "POST" ? desk.create(toDo.details) : desk.update(toDo) { $0.title = "Oats" }
        }
        #expect(try await desk.toDos().all() == [toDo])
        await sandbox.stop()
    }

    @Test func aFailedRequestPrintsNoSecret() async throws {
        let sandbox = try await FrontdeskSandbox(takesGuests: true)
        try await sandbox.setNetwork(.drop("GET"))
        let error = await #expect(throws: URLError.self) {
            try await sandbox.client.guests.booking(secret: "s3cret")
        }
        let printed = "\(try #require(error).userInfo)"
        #expect(!printed.contains("s3cret"))
    }

    @Test func lettingGoOfAStreamClosesItsConnection() async throws {
        try await withPeer { desk, peer in
            _ = try await desk.changes()
            await peer.left.wait(until: .now + .seconds(20)) { false }
            #expect(peer.left.isClosed)
        }
    }
}

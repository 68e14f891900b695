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
            try await body(
                Frontdesk(url: #require(URL(string: "http://127.0.0.1:\(listener.port)/desk/"))), peer)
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

    @Test func lettingGoOfAStreamClosesItsConnection() async throws {
        try await withPeer { desk, peer in
            _ = try await desk.changes()
            await peer.left.wait(until: .now + .seconds(20)) { false }
            #expect(peer.left.isClosed)
        }
    }
}

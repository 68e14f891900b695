import Foundation
import FrontdeskClient
import FrontdeskTesting
import FrontdeskWaiting
import Synchronization
import TestSupport
import Testing

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

typealias Body = AsyncThrowingStream<Data, any Error>
typealias Exchange = (head: HTTPURLResponse, body: Body)

/// Stands between a client and its sandbox. `meddle` gets each request, and a way to really send it.
struct Relay: FrontdeskTransport {
    let meddle: @Sendable (URLRequest, _ send: @Sendable () async throws -> Exchange) async throws -> Exchange

    func send(_ request: URLRequest) async throws -> Exchange {
        try await meddle(request) { try await Frontdesk.URLSessionTransport().send(request) }
    }
}

extension FrontdeskSandbox {
    /// A client that repeats calls as an app's does, but notes its pauses in place of waiting.
    func client(
        token: String? = nil, pauses: Recorder<Duration> = Recorder(),
        meddle:
            @escaping @Sendable (URLRequest, @Sendable () async throws -> Exchange) async throws -> Exchange
    ) -> Frontdesk {
        var client = Frontdesk(
            url: address, token: token,
            transport: Relay { [self] request, send in
                defer { withExtendedLifetime(self) {} }
                return try await meddle(request, send)
            })
        client.timeout = .seconds(600)
        client.pause = { pauses.add($0) }
        return client
    }

    /// The server handles the first `count` requests of this method, but their replies are lost.
    func client(token: String? = nil, losing count: Int, repliesTo method: String) -> Frontdesk {
        let seen = Recorder<Int>()
        return client(token: token) { request, send in
            let exchange = try await send()
            guard request.httpMethod == method, seen.all.count < count else { return exchange }
            seen.add(1)
            throw URLError(.networkConnectionLost)
        }
    }
}

/// Keeps one reply back after the server has given it, so that it is stale by the time it arrives.
final class SlowReply: Sendable {
    private let path: Mutex<String?> = Mutex(nil)
    private let (held, released) = (Signal(), Signal())

    func catchNext(_ path: String) { self.path.withLock { $0 = path } }
    func waitUntilCaught() async { await held.waitUntilClosed() }
    func release() { released.close() }

    func meddle(_ request: URLRequest, _ send: @Sendable () async throws -> Exchange) async throws -> Exchange
    {
        let isCaught = path.withLock { $0 == request.url?.path && $0.take() != nil }
        let exchange = try await send()
        if isCaught {
            held.close()
            await released.waitUntilClosed()
        }
        return exchange
    }
}

func reply(_ status: Int = 200, _ text: String, headers: [String: String] = [:], to request: URLRequest)
    throws -> Exchange
{
    let head = request.url.flatMap {
        HTTPURLResponse(url: $0, statusCode: status, httpVersion: nil, headerFields: headers)
    }
    let body = Body { body in
        for byte in text.utf8 { body.yield(Data([byte])) }
        body.finish()
    }
    return (try #require(head), body)
}

func text(of body: Body) async throws -> String {
    String(decoding: try await body.reduce(Data(), +), as: UTF8.self)
}

// With the whole suite running at once, the main actor can wait longer for its turn than an app's tests would allow.

@MainActor @discardableResult
func waitUntil<Value>(
    _ property: @autoclosure () -> Value, line: Int = #line, satisfies condition: (Value) -> Bool
) async throws -> Value {
    try await waitUntil(property(), timeout: .seconds(600), line: line, satisfies: condition)
}

@MainActor func waitUntil<Value: Equatable>(
    _ property: @autoclosure () -> Value, is expected: Value, line: Int = #line
) async throws {
    try await waitUntil(property(), line: line) { $0 == expected }
}

import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

/// A client of one Frontdesk.
///
/// A call throws a ``Problem`` if the server turns it down, the transport's own error if no reply comes, and
/// `CancellationError` if its task is cancelled, which also cancels its request.
public struct Frontdesk: Sendable {
    /// The waits before each repeat of a call that got no reply, or that the server asked to be made again.
    ///
    /// A longer `Retry-After` is heeded up to 30 seconds. Beyond that the call throws instead.
    public var retryDelays: [Duration] = [.milliseconds(250), .seconds(1), .seconds(4)]

    let url: URL
    /// A function, so that printing a client does not show it.
    let token: @Sendable () -> String?
    let transport: any FrontdeskTransport
    package var pause: @Sendable (Duration) async throws -> Void = { try await Task.sleep(for: $0) }

    /// Makes a client. Nothing is sent until the first call.
    /// - Parameters:
    ///   - url: The server's root, with the path under which a proxy serves it, if any.
    ///   - token: The owner's token or an issued one. Guests need none.
    ///   - transport: What carries the requests.
    public init(url: URL, token: String? = nil, transport: any FrontdeskTransport = URLSessionTransport()) {
        self.url = url
        self.transport = transport
        let token = token?.trimmingCharacters(in: .whitespacesAndNewlines)
        self.token = { token }
    }
}

extension Frontdesk {
    static let longestRetryAfter: Duration = .seconds(30)

    /// For a call that is not safe to repeat.
    var withoutRetries: Frontdesk {
        var desk = self
        desk.retryDelays = []
        return desk
    }

    /// Off the caller's actor, so that a screen does not wait for the parsing.
    @concurrent func value<Value: ReplyValue>(_ call: Call) async throws -> Value {
        try await reply(to: call).value()
    }

    /// A repeat may be refused for what an earlier attempt did: a deletion is then done, and of a conditional
    /// write nobody knows.
    @discardableResult
    @concurrent package func reply(to call: Call) async throws -> Reply {
        var uncertainFailure: (any Error)?
        return try await retrying {
            do {
                let (head, body) = try await send(call)
                let reply = try await Reply(head, reading: body)
                if head.isSuccess { return reply }
                let problem = Problem(reply)
                if uncertainFailure != nil, call.method == .delete, problem.code == .notFound { return reply }
                throw problem.code == .preconditionFailed ? uncertainFailure ?? problem : problem
            } catch {
                if (error as? Problem)?.leavesOutcomeUnknown ?? true { uncertainFailure = error }
                throw error
            }
        }
    }

    func send(_ call: Call) async throws -> (
        head: HTTPURLResponse, body: AsyncThrowingStream<Data, any Error>
    ) {
        try await transport.send(call.request(to: url, token: token()))
    }

    func retrying<Value>(_ attempt: () async throws -> Value) async throws -> Value {
        var delays = retryDelays[...]
        while true {
            do { return try await attempt() } catch {
                try Task.checkCancellation()
                let problem = error as? Problem
                let asked: Duration = problem?.retryAfter ?? .zero
                guard problem?.isTemporary ?? true, asked <= Self.longestRetryAfter,
                    let delay = delays.popFirst()
                else { throw error }
                try await pause(max(delay, asked))
            }
        }
    }
}

extension HTTPURLResponse {
    var isSuccess: Bool { (200..<300).contains(statusCode) }
}

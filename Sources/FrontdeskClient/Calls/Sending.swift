import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

// How a call gets its token, its time limit and its repeats.
extension Frontdesk {
    static let longestRetryAfter: Duration = .seconds(30)
    private static let timeouts: ClosedRange<Duration> = .zero ... .seconds(86_400)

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
        return try await withToken { token in
            // Each token has its own idempotency keys, so a renewed one could make the write a second time.
            if let uncertainFailure, call.method == .post { throw uncertainFailure }
            return try await retrying {
                do {
                    let (head, body) = try await send(call, token: token)
                    let reply = try await Reply(head, reading: body)
                    if head.isSuccess { return reply }
                    let problem = Problem(reply)
                    if uncertainFailure != nil, call.method == .delete, problem.code == .notFound {
                        return reply
                    }
                    throw problem.code == .preconditionFailed ? uncertainFailure ?? problem : problem
                } catch {
                    if (error as? Problem)?.leavesOutcomeUnknown ?? true { uncertainFailure = error }
                    throw error
                }
            }
        }
    }

    /// Does `work` a second time if its token is rejected and the provider has another.
    func withToken<Value>(_ work: (String?) async throws -> Value) async throws -> Value {
        let token = try await tokenProvider(nil)
        do { return try await work(token) } catch let problem as Problem where problem.code == .unauthorized {
            guard let token, let renewed = try await tokenProvider(token), renewed != token else {
                throw problem
            }
            return try await work(renewed)
        }
    }

    /// The wait for the reply's head is timed here, so that it holds for every transport.
    func send(_ call: Call, token: String?) async throws -> (
        head: HTTPURLResponse, body: AsyncThrowingStream<Data, any Error>
    ) {
        let limit = min(max(timeout, Self.timeouts.lowerBound), Self.timeouts.upperBound) + call.extraTime
        var request = try call.request(to: url, token: token)
        // On Linux a session drops the fraction.
        request.timeoutInterval = ((limit + call.silenceInBody) / .seconds(1)).rounded(.down) + 1
        return try await withThrowingTaskGroup { [request] group in
            group.addTask { try await transport.send(request) }
            group.addTask {
                try await Task.sleep(for: limit)
                throw URLError(.timedOut)
            }
            defer { group.cancelAll() }
            guard let exchange = try await group.next() else { throw CancellationError() }
            return exchange
        }
    }

    func retrying<Value>(_ attempt: () async throws -> Value) async throws -> Value {
        var delays = retryDelays[...]
        while true {
            do { return try await attempt() } catch {
                try Task.checkCancellation()
                let asked = (error as? Problem)?.retryAfter ?? .zero
                guard error.isWorthRepeating, asked <= Self.longestRetryAfter, let delay = delays.popFirst()
                else { throw error }
                try await pause(max(delay, asked))
            }
        }
    }
}

extension Error {
    /// Whether the client's URL can never lead to a server.
    var isBadURL: Bool { [.badURL, .unsupportedURL].contains((self as? URLError)?.code) }

    /// After a timeout the user has waited long enough.
    fileprivate var isWorthRepeating: Bool {
        (self as? Frontdesk.Problem)?.isTemporary ?? (!isBadURL && (self as? URLError)?.code != .timedOut)
    }
}

extension HTTPURLResponse {
    var isSuccess: Bool { (200..<300).contains(statusCode) }
}

import Foundation

#if canImport(FoundationNetworking)
    import FoundationNetworking
#endif

extension Frontdesk {
    static let longestRetryAfter: Duration = .seconds(30)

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
                let reply: Reply = try await Reply(head, reading: body)
                if head.isSuccess { return reply }
                let problem: Problem = Problem(reply)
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
        var delays: ArraySlice<Duration> = retryDelays[...]
        while true {
            do { return try await attempt() } catch {
                try Task.checkCancellation()
                let problem: Problem? = error as? Problem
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

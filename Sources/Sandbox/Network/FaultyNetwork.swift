import API
import Domain
import HTTP
import JSON
import Synchronization

/// Holds, delays, fails or drops requests, as its rules say.
final class FaultyNetwork: Sendable {
    private struct State {
        var rules: [NetworkRule] = []
        var requests: ArraySlice<(method: Method, path: String)> = []
        var heldCount = 0
        /// Released, and not yet answered.
        var runningCount = 0
        /// A waiting request learns its fate by which of these has moved.
        var releaseCount = 0
        var resetCount = 0
    }

    private static let rememberedRequests = 100
    /// Bounds a control that waits for the app under test.
    private static let patience: Duration = .seconds(10)

    private let state = Mutex(State())
    private let signal: Signal

    /// - Parameter signal: Closing it lets every request through.
    init(signal: Signal) { self.signal = signal }

    func set(_ rules: [NetworkRule]) { state.withLock { $0.rules = rules } }

    func carry(_ request: Request, to proceed: () async throws -> Response) async throws -> Response {
        let (effect, arrival) = admit(request)
        switch effect {
        case nil: return try await proceed()
        case .drop: return Response(status: 499, body: .dropped)
        case .fail(let status):
            throw Problem(status, "sandbox_fault", "A network rule of the sandbox failed this request.")
        case .delay(let milliseconds):
            await wait(atMost: .milliseconds(milliseconds)) { $0.resetCount != arrival.resetCount }
            guard state.withLock({ $0.resetCount == arrival.resetCount }) else { throw Self.wasReset }
            return try await proceed()
        case .hold:
            signal.fire()
            await signal.wait {
                state.withLock {
                    $0.releaseCount != arrival.releaseCount || $0.resetCount != arrival.resetCount
                }
            }
            guard state.withLock({ $0.resetCount == arrival.resetCount }) else { throw Self.wasReset }
            defer { update { if $0.resetCount == arrival.resetCount { $0.runningCount -= 1 } } }
            return try await proceed()
        }
    }

    /// Returns once the requests that were held have been handled.
    func release() async {
        update {
            ($0.runningCount, $0.heldCount, $0.releaseCount) = (
                $0.runningCount + $0.heldCount, 0, $0.releaseCount + 1
            )
        }
        await wait(atMost: Self.patience) { $0.runningCount == 0 }
    }

    func waitUntil(pendingRequestCount count: Int) async {
        await wait(atMost: Self.patience) { $0.heldCount >= count }
    }

    /// What is held or delayed is failed, not let through: it would write into the next test.
    func reset() { update { $0 = State(resetCount: $0.resetCount + 1) } }

    private static let wasReset = Problem(
        503, "sandbox_fault", "The sandbox was reset while it held this request.")

    /// The first rule that matches applies, and is used up once.
    private func admit(_ request: Request) -> (effect: NetworkRule.Effect?, arrival: State) {
        state.withLock { state in
            state.requests = (state.requests + [(request.method, request.path)]).suffix(
                Self.rememberedRequests)
            guard let index = state.rules.firstIndex(where: { $0.matches(request) }) else {
                return (nil, state)
            }
            let effect = state.rules[index].effect
            state.rules[index].times? -= 1
            state.rules.removeAll { $0.times == 0 }
            if case .hold = effect { state.heldCount += 1 }
            return (effect, state)
        }
    }

    private func update(_ change: (inout State) -> Void) {
        state.withLock { change(&$0) }
        signal.fire()
    }

    private func wait(atMost duration: Duration, for condition: @escaping @Sendable (State) -> Bool) async {
        await race {
            await self.signal.wait { self.state.withLock { condition($0) } }
        } against: {
            try? await Task.sleep(for: duration)
        }
    }
}

extension FaultyNetwork: JSONWritable {
    func write(to json: inout JSONWriter) {
        let state = state.withLock { $0 }
        json.object { json in
            json.member("rules", state.rules)
            json.member("pendingRequestCount", state.heldCount)
            json.name("requests")
            json.array(Array(state.requests)) { json, request in
                json.object { json in
                    json.member("method", request.method.rawValue)
                    json.member("path", request.path)
                }
            }
        }
    }
}

import Domain
import FrontdeskAPI
import FrontdeskHTTP
import FrontdeskJSON
import FrontdeskWaiting
import FrontdeskWire
import Synchronization

/// Holds, delays, fails or drops requests, or loses their replies, as its rules say.
final class FaultyNetwork: Sendable {
    private struct State {
        var rules: [NetworkRule] = []
        var requests: ArraySlice<(method: Method, path: String)> = []
        /// Held requests are numbered from 1, in order of arrival. These are the last to have been held, let
        /// through and answered.
        var lastHeld = 0
        var lastReleased = 0
        var lastAnswered = 0
        var resetCount = 0

        var heldCount: Int { lastHeld - lastReleased }
    }

    private static let rememberedRequests = 100
    /// Bounds a control that waits for the app under test.
    static let patience: Duration = .seconds(10)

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
        case .loseReply:
            // A refusal is a reply too.
            _ = try? await proceed()
            return Response(status: 499, body: .dropped)
        case .fail(let status):
            throw Problem(.sandboxFault, "A network rule of the sandbox failed this request.", status: status)
        case .delay(let milliseconds):
            await wait(atMost: .milliseconds(milliseconds)) { $0.resetCount != arrival.resetCount }
            guard state.withLock({ $0.resetCount == arrival.resetCount }) else { throw Self.wasReset }
            return try await proceed()
        case .hold:
            signal.fire()
            await signal.wait {
                state.withLock {
                    $0.lastReleased >= arrival.lastHeld || $0.resetCount != arrival.resetCount
                }
            }
            guard state.withLock({ $0.resetCount == arrival.resetCount }) else { throw Self.wasReset }
            defer {
                update {
                    if $0.resetCount == arrival.resetCount {
                        $0.lastAnswered = max($0.lastAnswered, arrival.lastHeld)
                    }
                }
            }
            return try await proceed()
        }
    }

    /// Lets the held requests through in order, each once the one before has had its effect: it has been
    /// answered, or it is waiting for a send that is held.
    func release(heldSendCount: () -> Int) async {
        let start = state.withLock { $0 }
        for number in start.lastReleased..<start.lastHeld {
            let sendCount = heldSendCount()
            update {
                if $0.resetCount == start.resetCount { $0.lastReleased = max($0.lastReleased, number + 1) }
            }
            await wait(atMost: Self.patience) {
                $0.lastAnswered > number || $0.resetCount != start.resetCount || heldSendCount() > sendCount
            }
        }
    }

    func waitUntil(pendingRequestCount count: Int) async {
        await wait(atMost: Self.patience) { $0.heldCount >= count }
    }

    /// What is held or delayed is failed, not let through: it would write into the next test.
    func reset() { update { $0 = State(resetCount: $0.resetCount + 1) } }

    private static let wasReset = Problem(.sandboxFault, "The sandbox was reset while it held this request.")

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
            if case .hold = effect { state.lastHeld += 1 }
            return (effect, state)
        }
    }

    private func update(_ change: (inout State) -> Void) {
        state.withLock { change(&$0) }
        signal.fire()
    }

    private func wait(atMost duration: Duration, for condition: (State) -> Bool) async {
        await signal.wait(until: .now + duration) { state.withLock { condition($0) } }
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

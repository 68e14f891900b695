import FrontdeskClient
import FrontdeskJSON
import FrontdeskWire

extension FrontdeskSandbox {
    /// What to do to some requests.
    ///
    /// Its `route` is a method, a path or both, like `GET /events/*`, where a `*` is any one segment. It applies
    /// `times` times, or for `nil` always.
    public struct NetworkRule: Sendable {
        fileprivate let json: JSON

        /// They wait for ``FrontdeskSandbox/releaseRequests(count:)``.
        public static func hold(_ route: String, times: Int? = nil) -> NetworkRule {
            NetworkRule(route, times, members(["hold": true]))
        }

        /// They go through after this long.
        public static func delay(_ route: String, by delay: Duration, times: Int? = nil) -> NetworkRule {
            NetworkRule(route, times, members(["delayMs": (delay / .milliseconds(1)).rounded()]))
        }

        /// They get this status, from 400 to 599.
        public static func fail(_ route: String, status: Int = 503, times: Int? = nil) -> NetworkRule {
            NetworkRule(route, times, members(["status": status]))
        }

        /// Their connections are closed with no reply, before the server has seen them.
        public static func drop(_ route: String, times: Int? = nil) -> NetworkRule {
            NetworkRule(route, times, members(["drop": true]))
        }

        /// The server carries them out, and then their connections are closed with no reply.
        public static func loseReply(_ route: String, times: Int? = nil) -> NetworkRule {
            NetworkRule(route, times, members(["loseReply": true]))
        }

        private init(_ route: String, _ times: Int?, _ effect: [JSON.Member]) {
            let method = route.prefix { $0 != "/" }
            let path: String? = method.endIndex == route.endIndex ? nil : String(route[method.endIndex...])
            json = .object(members(["method": String(method), "path": path, "times": times]) + effect)
        }
    }

    /// Replaces the network's rules. The first that matches a request applies.
    public func setNetwork(_ rules: NetworkRule...) async throws {
        try await control(Call(.put, "/_sandbox/network", body: members(["rules": rules.map(\.json)])))
    }

    /// Waits until at least this many requests are held, and throws after ten seconds.
    public func waitUntil(heldRequestCount count: Int) async throws {
        let call = Call(.get, "/_sandbox/network", query: members(["pendingRequestCount": count]))
        let held = try await control(call).read { $0.requiredCount("pendingRequestCount") }
        guard held >= count else {
            throw TestFailure(
                "\(held) requests are held, and not \(count). The latest were \(try await requests()).")
        }
    }

    /// Waits until at least `count` requests are held, and lets all of them through in the order of their arrival.
    public func releaseRequests(count: Int = 1) async throws {
        try await waitUntil(heldRequestCount: count)
        try await control(Call(.post, "/_sandbox/network/release"))
    }

    /// The latest 100 requests other than controls, like `GET /todos`, in the order of their arrival.
    public func requests() async throws -> [String] {
        try await control(Call(.get, "/_sandbox/network")).read { fields in
            fields.objects("requests") { "\($0.requiredText("method")) \($0.requiredText("path"))" }
                .compactMap(\.self)
        }
    }
}

import Domain
import FrontdeskHTTP

/// A rate limit for callers with no token, who are told apart by their addresses.
package struct ClientLimit: Sendable {
    private let limiter: RateLimiter?
    private let trustedProxies: [IPRange]

    /// - Parameter rate: `nil` for no limit.
    package init(_ rate: RateLimiter.Rate?, trustedProxies: [IPRange]) {
        limiter = rate.map(RateLimiter.init)
        self.trustedProxies = trustedProxies
    }

    func count(_ context: RequestContext) throws(Problem) {
        guard let limiter else { return }
        guard let peer = context.peer else { throw .badRequest("The connection has no address.") }
        let client = context.request.client(behind: trustedProxies, peer: peer)
        if let delay = limiter.delay(for: client, at: context.clock.now) {
            throw Problem(rateLimitedFor: delay)
        }
    }
}

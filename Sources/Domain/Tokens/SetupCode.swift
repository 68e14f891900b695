/// What a start prints while the store has no owner. Whoever brings it first becomes the owner.
package struct SetupCode: Equatable, Sendable {
    private static let lifetime: Duration = .seconds(30 * 60)

    package let hash: String
    package let issuedAt: Instant

    package init(hash: String, issuedAt: Instant) {
        self.hash = hash
        self.issuedAt = issuedAt
    }

    /// Setting the clock back does not make it last longer.
    package func accepts(hash offered: String, at now: Instant) -> Bool {
        offered == hash && (issuedAt - Job.clockTolerance..<issuedAt + Self.lifetime).contains(now)
    }
}

/// How long to wait after each failed attempt.
package struct RetrySchedule: Sendable {
    /// A receiver cannot park a message for longer than this.
    static let longestRetryAfter: Duration = .hours(1)
    /// For how long after a message was first due a rate limit uses up none of its retries.
    package static let patienceWithRateLimits: Duration = .hours(24)

    /// A notice is retried until it is outdated, and soon enough to be of use once an outage has ended.
    private static let longestDelayOfNotice: Duration = .seconds(1800)

    private let delays: [Duration]
    private let jitter: @Sendable () -> Double

    /// - Parameter jitter: The share to add to a delay, so that messages which failed together do not
    ///   all come back together.
    package init(delays: [Duration], jitter: @escaping @Sendable () -> Double = { .random(in: 0...0.2) }) {
        self.delays = delays
        self.jitter = jitter
    }

    package var hasRetries: Bool { !delays.isEmpty }

    /// The schedule never runs out for a notice. `nil` if it has no retries at all.
    package func delayOfNotice(afterFailures count: Int, retryAfter: Duration?) -> Duration? {
        RetrySchedule(delays: delays.map { min($0, Self.longestDelayOfNotice) }, jitter: jitter)
            .delay(afterFailures: min(count, delays.count), retryAfter: retryAfter)
    }

    /// `nil` once the schedule has run out.
    package func delay(afterFailures count: Int, retryAfter: Duration?) -> Duration? {
        guard delays.indices.contains(count - 1) else { return nil }
        return max(delays[count - 1] * (1 + jitter()), min(retryAfter ?? .zero, Self.longestRetryAfter))
    }
}

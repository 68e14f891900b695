/// How long to wait after each failed attempt.
package struct RetrySchedule: Sendable {
    /// A receiver cannot park a message for longer than this.
    static let longestRetryAfter: Duration = .hours(1)
    /// For how long after a message was first due a rate limit uses up none of its retries.
    package static let patienceWithRateLimits: Duration = .hours(24)

    private let delays: [Duration]
    private let jitter: @Sendable () -> Double

    /// - Parameter jitter: The share to add to a delay, so that messages which failed together do not
    ///   all come back together.
    package init(delays: [Duration], jitter: @escaping @Sendable () -> Double = { .random(in: 0...0.2) }) {
        self.delays = delays
        self.jitter = jitter
    }

    package var hasRetries: Bool { !delays.isEmpty }

    /// `nil` once the schedule has run out.
    package func delay(afterFailures count: Int, retryAfter: Duration?) -> Duration? {
        guard delays.indices.contains(count - 1) else { return nil }
        return max(delays[count - 1] * (1 + jitter()), min(retryAfter ?? .zero, Self.longestRetryAfter))
    }
}

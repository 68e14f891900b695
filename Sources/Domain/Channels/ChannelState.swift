/// How a channel's receiver has been answering, and so how fast messages may go to it.
///
/// A 429, or a fault of a mail account, pauses the channel. It then resumes with one attempt at a time, and allows one more after each
/// round of successes.
package struct ChannelState: Equatable, Sendable {
    /// The attempts at once that a channel gets while nothing holds it back.
    package static let fullWindow: Int = 64

    private static let waits: ClosedRange<Duration> = .milliseconds(250) ... .seconds(600)

    package let name: String
    /// The error of the channel's latest attempt.
    package private(set) var lastError: String?
    /// The end of its latest pause, until it is back at full speed.
    package private(set) var resumesAt: Instant?
    /// The length of that pause, had the receiver not named one.
    package private(set) var wait: Duration
    /// Deliveries since that pause began.
    package private(set) var successCount: Int
    /// The earliest start of the next attempt, where the operator has set a pace.
    package var nextSlot: Instant?

    package init(
        name: String, lastError: String? = nil, resumesAt: Instant? = nil, wait: Duration = .zero,
        successCount: Int = 0
    ) {
        self.name = name
        self.lastError = lastError
        self.resumesAt = resumesAt
        self.wait = wait
        self.successCount = successCount
    }

    /// A pause that is longer than any can be was set by a clock that has since gone back, and is over.
    package func pausedUntil(at now: Instant) -> Instant? {
        resumesAt.flatMap {
            now < $0 && $0 - now <= RetrySchedule.longestRetryAfter + .seconds(60) ? $0 : nil
        }
    }

    /// When the next attempt may start.
    /// - Parameter interval: The least time from one start to the next, if there is a pace.
    package func opensAt(keeping interval: Duration?, at now: Instant) -> Instant {
        // A slot further ahead was set at a slower pace, or by a clock that has since gone back.
        let slot = nextSlot.flatMap { slot in
            interval.flatMap { slot <= now + $0 + Job.clockTolerance ? slot : nil }
        }
        return max(pausedUntil(at: now) ?? .earliest, slot ?? .earliest)
    }

    /// How many attempts may run at once, or `nil` for no limit. It takes 1 + 2 + … + n successes to pass n.
    package var window: Int? {
        resumesAt == nil ? nil : Int((Double(8 * successCount + 1).squareRoot() + 1) / 2)
    }

    package var hasDeliveredSincePause: Bool { resumesAt == nil || successCount > 0 }

    /// An attempt that was under way when a pause began leaves its reason standing.
    package mutating func succeed(at now: Instant) {
        if pausedUntil(at: now) == nil { lastError = nil }
        guard resumesAt != nil else { return }
        successCount += 1
        guard window == Self.fullWindow else { return }
        resumesAt = nil
        wait = .zero
        successCount = 0
    }

    package mutating func fail(with reason: String) { lastError = reason }

    /// Ends a pause. The channel starts gently, as after any other.
    package mutating func resume() {
        if resumesAt != nil { resumesAt = .earliest }
        wait = .zero
    }

    /// The wait doubles while the receiver takes nothing and halves when it has taken some, so it settles
    /// near the receiver's own pace. Attempts that were under way when the pause began do not count.
    package mutating func pause(
        for retryAfter: Duration?, atLeast shortest: Duration = .zero, reason: String, at now: Instant
    ) {
        let present = pausedUntil(at: now)
        if present == nil {
            wait = min(
                max(successCount == 0 ? wait * 2 : wait / 2, shortest, Self.waits.lowerBound),
                Self.waits.upperBound)
        }
        let named = retryAfter.flatMap { $0 > .zero ? $0 : nil }
            .map { now + min(max($0, Self.waits.lowerBound), RetrySchedule.longestRetryAfter) }
        resumesAt = [present, named].compactMap(\.self).max() ?? now + wait
        lastError = reason
        successCount = 0
    }
}

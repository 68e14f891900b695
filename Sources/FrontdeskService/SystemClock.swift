import Domain
import FrontdeskUseCases
import FrontdeskWaiting

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

package struct SystemClock: WallClock {
    /// Timers do not follow the time of day, so a long sleep looks now and then whether that was changed.
    private static let longestNap: Duration = .seconds(60)

    private let readTime: @Sendable () -> Instant
    private let start: Instant
    private let steadyStart: ContinuousClock.Instant = .now

    package init(reading readTime: @escaping @Sendable () -> Instant = SystemClock.systemTime) {
        self.readTime = readTime
        start = readTime()
    }

    package var now: Instant { readTime() }

    package var steadyNow: Instant { min(now, start + (.now - steadyStart)) }

    @Sendable package static func systemTime() -> Instant {
        var time = timespec()
        clock_gettime(CLOCK_REALTIME, &time)
        return Instant(milliseconds: Int64(time.tv_sec) * 1000 + Int64(time.tv_nsec) / 1_000_000)
    }

    package func sleep(from start: Instant, until instant: Instant) async {
        while case let now = now, start <= now, now < instant, !Task.isCancelled {
            await pause(until: .now + min(instant - now, Self.longestNap))
        }
    }
}

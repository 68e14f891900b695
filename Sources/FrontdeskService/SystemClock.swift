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

    package init() {}

    package var now: Instant {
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

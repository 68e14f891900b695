import Domain
import FrontdeskWaiting

/// The time of day, which tests can set.
package protocol WallClock: Sendable {
    var now: Instant { get }

    /// The time, but no later than this process's start plus the time that has really passed. What cannot be
    /// undone goes by this, so that a clock which jumps ahead does no harm.
    var steadyNow: Instant { get }

    /// Returns once `now` has reached `instant`, or the task is cancelled. It may also return when the
    /// clock has been set back to before `start`, which the caller read before it chose `instant`.
    func sleep(from start: Instant, until instant: Instant) async
}

extension Signal {
    /// Like `wait(since:)`, but no longer than until `clock` shows `instant`.
    package func wait(since mark: Int, from start: Instant, until instant: Instant, on clock: any WallClock)
        async
    {
        await race {
            await self.wait(since: mark)
        } against: {
            await clock.sleep(from: start, until: instant)
        }
    }
}

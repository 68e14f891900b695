/// The time of day, which tests can set.
package protocol WallClock: Sendable {
    var now: Instant { get }

    /// Returns once `now` has reached `instant`, or the task is cancelled.
    func sleep(until instant: Instant) async
}

/// Returns at `deadline`, or once the task is cancelled.
///
/// Use this in place of `Task.sleep`, which on Swift 6.3.1 keeps a cancelled task in memory until its time.
package func pause(until deadline: ContinuousClock.Instant) async {
    await Signal().wait(until: deadline) { false }
}

/// Runs both until one returns, then cancels the other and waits for it.
package func race(
    _ first: @escaping @Sendable () async -> Void, against second: @escaping @Sendable () async -> Void
) async {
    await withTaskGroup { group in
        group.addTask { await first() }
        group.addTask { await second() }
        await group.next()
        group.cancelAll()
    }
}

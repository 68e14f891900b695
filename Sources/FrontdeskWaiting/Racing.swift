/// Returns at `deadline`, or once the task is cancelled.
///
/// Use this in place of `Task.sleep`, which on Swift 6.3.1 keeps a cancelled task in memory until its time.
package func pause(until deadline: ContinuousClock.Instant) async {
    await Signal().wait(until: deadline) { false }
}

/// Runs both until one returns, then cancels the other and waits for it. Gives the winner's value.
@discardableResult
package func race<Value: Sendable>(
    _ first: @escaping @Sendable () async -> Value, against second: @escaping @Sendable () async -> Value
) async -> Value? {
    await withTaskGroup { group in
        group.addTask { await first() }
        group.addTask { await second() }
        defer { group.cancelAll() }
        return await group.next()
    }
}
